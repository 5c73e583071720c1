import { chakra } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { limit, orderBy, query, type Timestamp } from 'firebase/firestore';
import { MessageCircleHeart } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useFirestoreCollectionData } from 'reactfire';
import type { ConversationDocument } from '@shared/documents';
import { Button, LinkButton } from '@/components/ui/button';
import { Empty, Failure, Loading } from '@/components/ui/states';
import { messageOf } from '@/lib/api-error';
import { liveCollection } from '@/lib/live/firestore';
import { apiQuery, refetch } from '@/lib/queries';
import { useMe } from '@/lib/session/session';
import { ConversationRow } from './conversation-row';

const PAGE = 100;

/**
 * The rows are live. Names and photos come from /v1, because copying them into every conversation
 * would make each profile edit a write to all of that member's matches.
 */
export function ConversationList() {
  const [shown, setShown] = useState(PAGE);
  const all = liveCollection<ConversationDocument<Timestamp>>(
    `inboxes/${useMe().id}/conversations`,
  );
  const { data, status } = useFirestoreCollectionData(
    query(all, orderBy('updated_at', 'desc'), limit(shown)),
  );
  const rows = status === 'success' ? data : [];

  const details = useQuery(apiQuery('GET /v1/messages'));
  const partners = new Map(details.data?.map(({ match_id, other }) => [match_id, other]));
  const newMatch = details.data && rows.find((row) => !partners.has(row.match_id))?.match_id;
  useEffect(() => {
    if (newMatch) void refetch('GET /v1/messages');
  }, [newMatch]);

  if (status === 'loading' || details.isPending) return <Loading />;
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
        <Button variant="ghost" width="full" mt="2" onClick={() => setShown(shown + PAGE)}>
          Earlier conversations
        </Button>
      )}
    </>
  );
}
