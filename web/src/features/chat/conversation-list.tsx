import { chakra } from '@chakra-ui/react';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { MessageCircleHeart } from 'lucide-react';
import { useDeferredValue, useEffect, useState } from 'react';
import { Button, LinkButton } from '@/components/ui/button';
import { Empty, Failure, Loading } from '@/components/ui/states';
import { messageOf } from '@/lib/api-error';
import { apiQuery, refetch } from '@/lib/queries';
import { useMe } from '@/lib/session/session';
import type { Conversation } from '@/lib/wire';
import { ConversationRow, type ConversationSummary } from './conversation-row';
import { ONCE_PER_OPENING } from './logged-read';
import { CONVERSATIONS_PAGE, useConversations } from './use-conversations';
import { Waiting } from './waiting';

const listQuery = apiQuery('GET /v1/messages', { query: {} });

function NotLoaded({ list }: { list: UseQueryResult }) {
  if (list.isPending) return <Loading />;
  return <Failure retry={list.refetch}>{messageOf(list.error, 'Failed to load')}</Failure>;
}

function NoConversations() {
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

/** A listener that is offline gives no rows either, so /v1 has to agree that there are none. */
function NoLiveRows() {
  const { data, isFetching } = useQuery({
    ...listQuery,
    refetchOnMount: ({ state }) => (state.data?.length ? 'always' : false),
  });
  if (data?.length === 0) return <NoConversations />;
  return isFetching ? <Loading /> : <Waiting />;
}

interface SourceProps {
  shown: number;
  onMore: () => void;
}

interface RowsProps extends SourceProps {
  rows: ConversationSummary[];
  details: Conversation[];
}

function Rows({ rows, details, shown, onMore }: RowsProps) {
  const partners = new Map(details.map(({ match_id, other }) => [match_id, other]));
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
        <Button variant="ghost" width="full" mt="2" onClick={onMore}>
          Earlier conversations
        </Button>
      )}
    </>
  );
}

/**
 * The rows are live. Names and photos come from /v1, because copying them into every conversation
 * would make each profile edit a write to all of that member's matches.
 */
function LiveList(props: SourceProps) {
  // Deferred, so that a message is drawn in the open chat before its row here.
  const live = useDeferredValue(useConversations(props.shown));
  const list = useQuery(listQuery);
  const known = new Set(list.data?.map(({ match_id }) => match_id));
  const newMatch = list.data && live?.find((row) => !known.has(row.match_id))?.match_id;
  useEffect(() => {
    if (newMatch) void refetch('GET /v1/messages');
  }, [newMatch]);

  if (!list.data) return <NotLoaded list={list} />;
  if (!live) return <Loading />;
  if (live.length === 0) return <NoLiveRows />;
  const rows = live.map((row) => ({ ...row, updated_at: row.updated_at.toDate() }));
  return <Rows {...props} rows={rows} details={list.data} />;
}

function LoggedList(props: SourceProps) {
  const list = useQuery({ ...listQuery, ...ONCE_PER_OPENING });
  if (!list.data) return <NotLoaded list={list} />;
  if (list.data.length === 0) return <NoConversations />;
  const rows = list.data
    .slice(0, props.shown)
    .map((row) => ({ ...row, partner_id: row.other.id, updated_at: new Date(row.updated_at) }));
  return <Rows {...props} rows={rows} details={list.data} />;
}

export function ConversationList() {
  const [shown, setShown] = useState(CONVERSATIONS_PAGE);
  // A listener's reads cannot be logged, so the rules give an impersonator none.
  const List = useMe().impersonated ? LoggedList : LiveList;
  return <List shown={shown} onMore={() => setShown(shown + CONVERSATIONS_PAGE)} />;
}
