import { Flex } from '@chakra-ui/react';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { ComplaintRow } from '@shared/api/complaints';
import { COMPLAINT_LABELS, isUrgent } from '@shared/complaints';
import { t } from '@shared/i18n/translate';
import { CASES_PAGE_SIZE } from '@shared/moderation';
import { Button } from '@/components/ui/button';
import { Badge } from '@/components/ui/surfaces';
import { api } from '@/lib/api';
import { formatDateTime } from '@/lib/format';
import { QueueSection } from '../queues/queue-section';
import { RowActions, type TableColumn } from '../ui/data-table';
import { Excerpt } from '../ui/excerpt';
import { ComplaintDialog } from './complaint-dialog';
import { Deadline } from './deadline';

/** No listener may read complaints, since their senders are shown only where that is logged. */
const POLL_MS = 60_000;

const COLUMNS: TableColumn<ComplaintRow>[] = [
  {
    header: 'About',
    cell: (row) => (
      <Flex wrap="wrap" gap="1">
        <Badge tone={isUrgent(row.kind) ? 'danger' : 'neutral'}>
          {t(COMPLAINT_LABELS[row.kind])}
        </Badge>
        <Deadline of={row} />
        {row.escalated && <Badge tone="warning">Escalated</Badge>}
      </Flex>
    ),
  },
  { header: 'What and where', width: '35%', cell: ({ location }) => <Excerpt>{location}</Excerpt> },
  { header: 'Reference', cell: ({ id }) => id },
  { header: 'Received', cell: ({ created_at }) => formatDateTime(created_at) },
];

export function ComplaintsQueue() {
  const [status, setStatus] = useState<'open' | 'closed'>('open');
  const [openId, setOpenId] = useState<number>();
  const list = useInfiniteQuery({
    queryKey: ['GET /v1/admin/complaints', status],
    queryFn: ({ pageParam: after }) =>
      api('GET /v1/admin/complaints', { query: { status, after } }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: (page) =>
      page.length === CASES_PAGE_SIZE.default ? page.at(-1)?.id : undefined,
    refetchInterval: POLL_MS,
  });
  const other = status === 'open' ? 'closed' : 'open';
  const read = ({ id }: ComplaintRow) => (
    <RowActions>
      <Button size="sm" onClick={() => setOpenId(id)}>
        Read
      </Button>
    </RowActions>
  );
  return (
    <QueueSection
      id="notices"
      title={status === 'open' ? 'Complaints' : 'Closed complaints'}
      empty={`No ${status} complaints`}
      counted={status === 'open'}
      queue={{
        rows: list.data?.pages.flat(),
        showMore: list.hasNextPage ? () => void list.fetchNextPage() : undefined,
      }}
      error={list.error}
      columns={[...COLUMNS, { header: 'Actions', width: '1%', cell: read }]}
    >
      <Button variant="ghost" size="sm" alignSelf="start" onClick={() => setStatus(other)}>
        Show {other} complaints
      </Button>
      {openId && <ComplaintDialog id={openId} onClose={() => setOpenId(undefined)} />}
    </QueueSection>
  );
}
