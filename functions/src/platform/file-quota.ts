// What one member may add to Storage in a day.
import { Timestamp } from 'firebase-admin/firestore';
import { DAILY_FILES, MEGABYTE } from '../shared/limits';
import { addToDay, dailyTotal, HOURS_KEPT_MS } from './daily-total';
import { readAll } from './firebase';
import { transactWithoutLocks } from './optimistic';
import { quotas } from './quota';

/** `choose` is given the bytes that are left, and says how many to use. Throws 429 if that is more. */
export function spendFileQuota(memberId: number, choose: (left: number) => number, now: Date) {
  const ref = quotas.doc(`${memberId}_megabytes`);
  return transactWithoutLocks(memberId, async (transaction) => {
    const [stored] = await readAll(transaction, [ref]);
    const bytes = choose((DAILY_FILES.max - dailyTotal(stored?.hours, now)) * MEGABYTE);
    if (bytes === 0) return;
    transaction.set(ref, {
      uses: [],
      hours: addToDay(stored?.hours, bytes / MEGABYTE, DAILY_FILES, now),
      expires_at: Timestamp.fromMillis(now.getTime() + HOURS_KEPT_MS),
    });
  });
}
