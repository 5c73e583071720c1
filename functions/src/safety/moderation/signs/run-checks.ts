import { Timestamp } from 'firebase-admin/firestore';
import { checkQueue } from '../../../platform/check-queue';
import { workThrough } from '../../../platform/work-through';
import { runTextChecks } from './check-texts';

const CHECKS_PER_RUN = 500;

/** Makes up for the checks that failed, or whose request was cut short. */
export async function runDueChecks(now: Date): Promise<void> {
  const { docs } = await checkQueue
    .where('due_at', '<=', Timestamp.fromDate(now))
    .limit(CHECKS_PER_RUN)
    .get();
  await workThrough([...new Set(docs.map((check) => check.data().member_id))], (id) =>
    runTextChecks(id, now),
  );
}
