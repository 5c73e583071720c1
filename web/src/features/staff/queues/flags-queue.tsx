import { chakra } from '@chakra-ui/react';
import type { Timestamp } from 'firebase/firestore';
import { useState } from 'react';
import { t } from '@shared/i18n/translate';
import { FLAG_ACTIONS, type FlagAction, mayActOn } from '@shared/moderation';
import type { FlagQueueDocument } from '@shared/moderation-documents';
import { TYPE_LABELS } from '@/components/moderation/labels';
import { Button } from '@/components/ui/button';
import { Inline } from '@/components/ui/member-text';
import { Badge } from '@/components/ui/surfaces';
import { formatDateTime } from '@/lib/format';
import { useMe } from '@/lib/session/session';
import { FlagCase } from '../cases/flag-case';
import { useOpenCase } from '../cases/use-open-case';
import { RowActions, type TableColumn } from '../ui/data-table';
import { Excerpt } from '../ui/excerpt';
import { Aside } from '../ui/section';
import { useDecideFlag } from '../use-staff-action';
import { ACTION_LABELS } from './flag-actions';
import { QueueSection } from './queue-section';
import { type Proposal, SanctionDialog } from './sanction-dialog';
import { useQueue } from './use-queue';

type Row = FlagQueueDocument<Timestamp>;

const COLUMNS: TableColumn<Row>[] = [
  {
    header: 'Type',
    width: '11rem',
    cell: ({ type, automatic, created_at }) => (
      <>
        {t(TYPE_LABELS[type])} {automatic && <Badge py="0.5">Automatic</Badge>}
        <Aside>{formatDateTime(created_at.toDate())}</Aside>
      </>
    ),
  },
  {
    header: 'Reported User',
    width: '24%',
    cell: ({ reported_email, reported_name }) => (
      <>
        <Inline>{reported_email ?? 'A deleted account'}</Inline>
        {reported_name && (
          <Aside>
            <Inline>{reported_name}</Inline>
          </Aside>
        )}
      </>
    ),
  },
  {
    header: 'Reason',
    cell: ({ reason }) =>
      reason === null ? (
        <chakra.p color="fg.muted">
          This is about a member of staff, so it is shown only inside the case.
        </chakra.p>
      ) : (
        <Excerpt>{reason}</Excerpt>
      ),
  },
];

export function FlagsQueue() {
  const me = useMe();
  const queue = useQueue<Row>('flagQueue', 'reported_user_id', ['round', 'created_at'], 'asc');
  const { flagId, open } = useOpenCase();
  const [proposal, setProposal] = useState<Proposal>();
  const dismiss = useDecideFlag();

  const mayJudge = (row: Row) =>
    mayActOn(me, { id: row.reported_user_id, role: row.reported_role });
  const judgeable = queue.rows?.filter(mayJudge).map(({ id }) => id) ?? [];
  const nextId = judgeable[judgeable.indexOf(flagId ?? 0) + 1];

  function act({ id, reported_email }: Row, action: FlagAction) {
    if (action === 'dismiss') dismiss.mutate({ id, action });
    else setProposal({ id, email: reported_email, action });
  }

  const actions = (row: Row) =>
    mayJudge(row) ? (
      <RowActions>
        <Button size="sm" smDown={{ flexBasis: '100%' }} onClick={() => open({ flag: row.id })}>
          Review
        </Button>
        {FLAG_ACTIONS.map((action) => (
          <Button
            key={action}
            variant={action === 'ban' ? 'danger' : 'outline'}
            size="sm"
            disabled={dismiss.isPending && dismiss.variables.id === row.id}
            onClick={() => act(row, action)}
          >
            {ACTION_LABELS[action]}
          </Button>
        ))}
      </RowActions>
    ) : (
      <Aside whiteSpace="nowrap">For someone with a higher role</Aside>
    );

  return (
    <QueueSection
      id="flags"
      title="Flagged Content"
      empty="No flags"
      counted
      queue={queue}
      error={dismiss.error}
      columns={[...COLUMNS, { header: 'Actions', width: '1%', cell: actions }]}
    >
      {proposal && <SanctionDialog proposal={proposal} onClose={() => setProposal(undefined)} />}
      {flagId && <FlagCase key={flagId} id={flagId} nextId={nextId} />}
    </QueueSection>
  );
}
