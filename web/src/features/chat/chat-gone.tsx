import { Box, Flex } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { MessageCircleOff } from 'lucide-react';
import { endedMatchesQuery, ReportEndedMatch } from '@/components/moderation/report-ended-match';
import { LinkButton } from '@/components/ui/button';
import { Empty } from '@/components/ui/states';

export function ChatGone({ matchId }: { matchId: number }) {
  const ended = useQuery(endedMatchesQuery).data?.find((match) => match.match_id === matchId);
  return (
    <Box my="auto" pb="16" textWrap="balance">
      <Empty
        icon={<MessageCircleOff />}
        title="This chat is not available."
        action={
          <Flex wrap="wrap" justify="center" gap="2">
            <LinkButton to="/messages" variant="outline">
              Back to your messages
            </LinkButton>
            {ended && <ReportEndedMatch match={ended} />}
          </Flex>
        }
      >
        The match has ended, or this person is no longer here.
      </Empty>
    </Box>
  );
}
