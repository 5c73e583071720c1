import { chakra, Flex } from '@chakra-ui/react';

export function KeyHints({ keys }: { keys: Record<string, string> }) {
  return (
    <Flex
      wrap="wrap"
      columnGap="4"
      rowGap="1.5"
      fontSize="xs"
      color="fg.muted"
      css={{ '@media (hover: none)': { display: 'none' } }}
    >
      {Object.entries(keys).map(([key, does]) => (
        <span key={key}>
          <chakra.kbd
            px="1.5"
            borderWidth="1px"
            borderRadius="0.3rem"
            fontFamily="body"
            fontWeight="semibold"
          >
            {key}
          </chakra.kbd>{' '}
          {does}
        </span>
      ))}
    </Flex>
  );
}
