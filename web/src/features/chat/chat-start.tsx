import { Box, chakra, Flex } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { t } from '@shared/i18n/translate';
import { Avatar } from '@/components/ui/avatar';
import { Button } from '@/components/ui/button';
import { Name } from '@/components/ui/member-text';
import { apiQuery, ownProfileQuery } from '@/lib/queries';
import { rich } from '@/lib/rich';
import type { Partner } from '@/lib/wire';
import { suggestFirstLines } from './first-lines';

/** An empty chat. Choosing an opener fills the composer; it sends nothing. */
export function ChatStart({
  partner,
  onPick,
}: {
  partner: Partner;
  onPick: (text: string) => void;
}) {
  const own = useQuery(ownProfileQuery).data;
  const theirs = useQuery(
    apiQuery('GET /v1/profiles/public/:id', { params: { id: partner.id } }),
  ).data;
  return (
    <Flex
      direction="column"
      align="center"
      gap="2"
      m="auto"
      maxW="26rem"
      textAlign="center"
      textWrap="balance"
    >
      <Avatar size="20" url={partner.avatar_url} name={partner.display_name} />
      <chakra.p mt="1" textStyle="card" overflowWrap="anywhere">
        {rich('You matched with {name}', { name: <Name of={partner} /> })}
      </chakra.p>
      <Box mb="2" color="fg.muted">
        {t('No messages yet. Say hello, or try one of these.')}
      </Box>
      {own &&
        theirs &&
        suggestFirstLines(own, theirs).map((opener) => (
          <Button
            key={opener}
            variant="ghost"
            width="full"
            py="2.5"
            bg="bg"
            borderRadius="lg"
            fontSize="sm"
            fontWeight="medium"
            lineHeight="1.4"
            textWrap="balance"
            onClick={() => onPick(opener)}
          >
            {opener}
          </Button>
        ))}
    </Flex>
  );
}
