import { Box } from '@chakra-ui/react';
import { Failure } from '@/components/ui/states';

export function ChatFailure(props: Parameters<typeof Failure>[0]) {
  return (
    <Box p="4">
      <Failure {...props} />
    </Box>
  );
}
