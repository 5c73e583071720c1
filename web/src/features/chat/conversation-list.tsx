import { chakra } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { MessageCircleHeart } from 'lucide-react';
import { useDeferredValue, useEffect, useState } from 'react';
import { Button, LinkButton } from '@/components/ui/button';
import { Empty, Failure, Loading } from '@/components/ui/states';
import { messageOf } from '@/lib/api-error';
import { apiQuery, refetch } from '@/lib/queries';
import { ConversationRow } from './conversation-row';
import { CONVERSATIONS_PAGE, useConversations } from './use-conversations';

/**
 * The rows are live. Names and photos come from /v1, because copying them into every conversation
 * would make each profile edit a write to all of that member's matches.
 */
export function ConversationList() {
  const [shown, setShown] = useState(CONVERSATIONS_PAGE);
  // Deferred, so that a message is drawn in the open chat before its row here.
  const { rows, isLoading } = useDeferredValue(useConversations(shown));

  const details = useQuery(apiQuery('GET /v1/messages'));
  const partners = new Map(details.data?.map(({ match_id, other }) => [match_id, other]));
  const newMatch = details.data && rows.find((row) => !partners.has(row.match_id))?.match_id;
  useEffect(() => {
    if (newMatch) void refetch('GET /v1/messages');
  }, [newMatch]);

  if (isLoading || details.isPending) return <Loading />;
  if (!details.data)
    return <Failure retry={details.refetch}>{messageOf(details.error, 'Failed to load')}</Failure>;
  if (rows.length === 0) {
    return (
      <Empty
        icon={<MessageCircleHeart />}
        title="No conversations yet."
        action={<LinkButton to="/feed">Start matching</LinkButton>}
      >
        When you and someone like each other, your chat appears here.
      </Empty>
    );
  }
  return (
    <>
      <chakra.ul
        aria-label="Conversations"
        display="grid"
        gridTemplateColumns="minmax(0, 1fr)"
        gap="0.5"
      >
        {rows.map((row) => (
          <ConversationRow
            key={row.match_id}
            conversation={row}
            partner={partners.get(row.match_id)}
          />
        ))}
      </chakra.ul>
      {rows.length === shown && (
        <Button
          variant="ghost"
          width="full"
          mt="2"
          onClick={() => setShown(shown + CONVERSATIONS_PAGE)}
        >
          Earlier conversations
        </Button>
      )}
    </>
  );
}
