import { Timestamp } from 'firebase-admin/firestore';
import { checkQueue } from '../../../platform/check-queue';
import { clock } from '../../../platform/clock';
import { workThrough } from '../../../platform/work-through';
import { runPhotoCheck } from './check-photo';
import { runTextChecks } from './check-texts';

const CHECKS_PER_RUN = 500;

/** Makes up for the checks that failed, or whose request was cut short. */
export async function runDueChecks(now: Date): Promise<void> {
  const { docs } = await checkQueue
    .where('due_at', '<=', Timestamp.fromDate(now))
    .limit(CHECKS_PER_RUN)
    .get();
  const checks = docs.map((check) => check.data());
  // All of a member's texts are checked together.
  const due = new Map(
    checks.map((check) => [check.kind === 'photo' ? check : check.member_id, check]),
  );
  await workThrough([...due.values()], (check) =>
    check.kind === 'photo' ? runPhotoCheck(check, now) : runTextChecks(check.member_id, now),
  );
}

/** For the trigger, once an upload has left the rest of its check in the queue. */
export async function continueCheck(id: string): Promise<void> {
  const check = (await checkQueue.doc(id).get()).data();
  if (check?.kind === 'photo') await runPhotoCheck(check, clock.now());
}
