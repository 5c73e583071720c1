import { Box, chakra } from '@chakra-ui/react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { MessageCircleHeart } from 'lucide-react';
import { useDeferredValue, useState } from 'react';
import { t } from '@shared/i18n/translate';
import { foldText } from '@shared/text';
import { Button, LinkButton } from '@/components/ui/button';
import { Input } from '@/components/ui/controls';
import { Empty, Failure, Loading } from '@/components/ui/states';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { useCountUnreadFrom } from '@/lib/live/watch-unread';
import { apiQuery } from '@/lib/queries';
import { isSeen, useReading } from '@/lib/reading';
import { useMe } from '@/lib/session/session';
import { ONCE_PER_OPENING } from '../logged-read';
import { WaitingForConnection } from '../waiting-for-connection';
import { useNow } from '@/lib/use-now';
import { ClosingLines } from './closing-lines';
import { FoldedRows, Rows } from './conversation-rows';
import { type ConversationSummary, liveSummary, summaryOf } from './conversation-summary';
import { AllDatedRows, DatedRows } from './dated-rows';
import { CONVERSATIONS_PAGE, useConversations } from './use-conversations';
import { useListedConversations } from './use-listed-conversations';

function NotLoaded({
  list,
}: {
  list: { isPending: boolean; error: Error | null; refetch: () => unknown };
}) {
  if (list.isPending) return <Loading />;
  return <Failure retry={list.refetch}>{messageOf(list.error, t('Failed to load'))}</Failure>;
}

function NoConversations() {
  return (
    <Empty
      icon={<MessageCircleHeart />}
      title={t('No conversations yet.')}
      action={<LinkButton to="/feed">{t('Start matching')}</LinkButton>}
    >
      {t('When you and someone like each other, your chat appears here.')}
    </Empty>
  );
}

/** A listener that is offline gives no rows either, so /v1 has to agree that there are none. */
function NoLiveRows() {
  const first = apiQuery('GET /v1/messages', { query: { limit: 1 } });
  const { data, isFetching } = useQuery({ ...first, gcTime: 0 });
  if (data?.length === 0) return <NoConversations />;
  return isFetching ? <Loading /> : <WaitingForConnection />;
}

/** Undefined for an impersonator: a listener's reads cannot be logged, so the rules allow none. */
type Live = ReturnType<typeof useConversations>;

/** Names are not in the rows, so a search reads the whole list, and again when a match begins or ends. */
function Found({ name, live }: { name: string; live: Live }) {
  const now = useNow();
  const all = useQuery({
    ...ONCE_PER_OPENING,
    queryKey: ['GET /v1/messages', 'all', live?.map(({ match_id }) => match_id).sort()],
    queryFn: () => api('GET /v1/messages', { query: {} }),
    placeholderData: keepPreviousData,
  });
  if (!all.data) return <NotLoaded list={all} />;
  const rows = all.data
    .filter(({ other }) => foldText(other.display_name ?? '').includes(name))
    .map((row) => {
      const current = live?.find(({ match_id }) => match_id === row.match_id);
      return current ? liveSummary(current, row.other, now) : summaryOf(row);
    });
  return (
    <>
      <chakra.p role="status" srOnly={rows.length > 0} p="3" color="fg.muted">
        {rows.length > 0
          ? t('{count, plural, one {# found} other {# found}}', { count: rows.length })
          : t('None of your matches has that name.')}
      </chakra.p>
      <Rows label={t('Conversations')} rows={rows} />
    </>
  );
}

interface ListProps {
  shown: number;
  onMore: () => void;
}

function Searchable({
  rows,
  live,
  shown,
  onMore,
}: ListProps & { rows: ConversationSummary[]; live?: Live }) {
  const [typed, setTyped] = useState('');
  const name = foldText(typed);
  const hasMore = rows.length >= shown;
  const more = hasMore && (
    <Button variant="ghost" width="full" mt="2" onClick={onMore}>
      {t('Earlier conversations')}
    </Button>
  );
  return (
    <>
      <Box px="2" pb="2">
        <Input
          type="search"
          aria-label={t('Search by name')}
          placeholder={t('Search by name')}
          dir={typed === '' ? undefined : 'auto'}
          minH="11"
          borderRadius="full"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </Box>
      {name ? (
        <Found name={name} live={live} />
      ) : (
        <>
          {live && hasMore ? <AllDatedRows rows={rows} /> : <DatedRows rows={rows} />}
          <FoldedRows rows={rows.filter(({ next_date_at }) => !next_date_at)} more={more} />
        </>
      )}
    </>
  );
}

/**
 * The rows are live. Names and photos come from /v1, because copying them into every conversation
 * would make each profile edit a write to all of that member's matches.
 */
function LiveList(props: ListProps) {
  // Deferred, so that a message is drawn in the open chat before its row here.
  const latest = useDeferredValue(useConversations(props.shown));
  useCountUnreadFrom(latest);
  const reading = useDeferredValue(useReading());
  const now = useNow();
  const { list, listed, isComplete } = useListedConversations(props.shown);
  // The rows stay as they are until a longer list has come from both sides.
  const [live, setLive] = useState<Live>();
  if (latest && isComplete && latest !== live) setLive(latest);

  if (!listed) return <NotLoaded list={list} />;
  if (!live) return <Loading />;
  if (live.length === 0) return <NoLiveRows />;
  const partners = new Map(listed.map(({ match_id, other }) => [match_id, other]));
  const current = live.map((row) => (isSeen(row, reading) ? { ...row, unread: 0 } : row));
  const rows = current.map((row) => liveSummary(row, partners.get(row.match_id), now));
  return <Searchable {...props} rows={rows} live={current} />;
}

function ImpersonatorList(props: ListProps) {
  const { list, listed } = useListedConversations(props.shown);
  if (!listed) return <NotLoaded list={list} />;
  if (listed.length === 0) return <NoConversations />;
  return <Searchable {...props} rows={listed.map(summaryOf)} />;
}

export function ConversationList() {
  const [shown, setShown] = useState(CONVERSATIONS_PAGE);
  const List = useMe().impersonated ? ImpersonatorList : LiveList;
  return (
    <>
      <ClosingLines />
      <List shown={shown} onMore={() => setShown(shown + CONVERSATIONS_PAGE)} />
    </>
  );
}
