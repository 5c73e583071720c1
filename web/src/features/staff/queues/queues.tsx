import { Failure } from '@/components/ui/states';
import { LiveBoundary } from '@/lib/live/live-boundary';
import { MemberCase } from '../cases/member-case';
import { useOpenCase } from '../cases/use-open-case';
import { ComplaintsQueue } from '../complaints/complaints-queue';
import { CasesQueue } from './cases-queue';
import { FlagsQueue } from './flags-queue';
import { AppealsQueue, BansQueue } from './sanction-queues';
import { SelfiesQueue } from './selfies-queue';

/** The live queues and the cases that open from them. */
export function Queues() {
  const { memberId } = useOpenCase();
  return (
    <LiveBoundary
      fallback={({ retry }) => <Failure retry={retry}>The queues could not be loaded.</Failure>}
    >
      <CasesQueue />
      <ComplaintsQueue />
      <AppealsQueue />
      <SelfiesQueue />
      <FlagsQueue />
      <BansQueue />
      {memberId && <MemberCase key={memberId} id={memberId} />}
    </LiveBoundary>
  );
}
