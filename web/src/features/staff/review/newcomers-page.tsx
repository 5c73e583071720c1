import { chakra, Flex } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, CheckCheck, RefreshCw } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { REVIEW_PAGE_SIZE } from '@shared/moderation';
import { hasRank } from '@shared/roles';
import { Button, LinkButton } from '@/components/ui/button';
import { Empty, Failure, Loading } from '@/components/ui/states';
import { LiveBoundary } from '@/lib/live/live-boundary';
import { apiQuery } from '@/lib/queries';
import { useMe } from '@/lib/session/session';
import { SignUpsBanner } from '../admission/sign-ups-banner';
import { OutcomeBanner } from '../bulk/outcome-banner';
import type { Outcome } from '../bulk/sanction-all';
import { OpenCase } from '../cases/open-case';
import { useOpenCase } from '../cases/use-open-case';
import { ConsolePage } from '../ui/console-page';
import { flaggedFirst, ReviewGrid } from './review-grid';
import { describeReview } from './review-summary';

const PAGE = REVIEW_PAGE_SIZE.max;

/** Something may have been decided or removed in a case, so its closing reloads the grid. */
function CaseOverGrid({
  id,
  ids,
  onDecided,
  onClosed,
}: {
  id: number;
  ids: number[];
  onDecided: (outcome: Outcome | undefined) => void;
  onClosed: () => void;
}) {
  const closed = useEffectEvent(onClosed);
  useEffect(() => () => closed(), []);
  const place = ids.indexOf(id);
  return (
    <LiveBoundary
      fallback={({ retry }) => <Failure retry={retry}>The case could not be loaded.</Failure>}
    >
      <OpenCase
        key={id}
        id={id}
        around={{ above: ids[place - 1], below: ids[place + 1] }}
        onDecided={onDecided}
      />
    </LiveBoundary>
  );
}

export function NewcomersPage() {
  const { role } = useMe();
  const { caseId } = useOpenCase();
  const [offset, setOffset] = useState(0);
  const [outcome, setOutcome] = useState<Outcome>();
  const { data, error, isPending, isFetching, refetch } = useQuery({
    ...apiQuery('GET /v1/admin/review', { query: { limit: PAGE, offset } }),
    // Nobody may slip into the grid between the look and the key.
    staleTime: Infinity,
    gcTime: 0,
  });
  const items = flaggedFirst(data?.items ?? []);
  if (data && items.length === 0 && offset > 0) setOffset(0);

  function turnTo(next: number) {
    setOffset(next);
    setOutcome(undefined);
    scrollTo(0, 0);
  }
  async function report(done: Outcome) {
    await refetch();
    setOutcome(done);
    scrollTo(0, 0);
  }

  const actions = (
    <Flex gap="1" mx="-3">
      <LinkButton to={hasRank(role, 'admin') ? '/admin' : '/moderation'} variant="ghost" size="sm">
        <ArrowLeft /> All queues
      </LinkButton>
      <Button variant="ghost" size="sm" disabled={isFetching} onClick={() => void refetch()}>
        <RefreshCw /> Refresh
      </Button>
    </Flex>
  );
  return (
    <ConsolePage
      title="Newcomers"
      actions={actions}
      intro={data && data.total > 0 && describeReview(data)}
    >
      <SignUpsBanner />
      {outcome && <OutcomeBanner outcome={outcome} />}
      {error && <Failure retry={refetch}>{error.message}</Failure>}
      {isPending && <Loading>Loading…</Loading>}
      {data && items.length === 0 && (
        <Empty icon={<CheckCheck />} title="Everyone has been looked at">
          New members and new photos will appear here.
        </Empty>
      )}
      {items.length > 0 && <ReviewGrid items={items} onDone={report} />}
      {data && data.total > PAGE && (
        <Flex align="center" justify="center" gap="3">
          <Button
            variant="outline"
            size="sm"
            disabled={offset === 0}
            onClick={() => turnTo(offset - PAGE)}
          >
            Back
          </Button>
          <chakra.p fontSize="sm" color="fg.muted">
            Page {offset / PAGE + 1} of {Math.ceil(data.total / PAGE)}
          </chakra.p>
          <Button
            variant="outline"
            size="sm"
            disabled={offset + PAGE >= data.total}
            onClick={() => turnTo(offset + PAGE)}
          >
            Next
          </Button>
        </Flex>
      )}
      {caseId && (
        <CaseOverGrid
          id={caseId}
          ids={items.map(({ user_id }) => user_id)}
          onDecided={setOutcome}
          onClosed={() => void refetch()}
        />
      )}
    </ConsolePage>
  );
}
