import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { collection } from '../../platform/firebase';
import { MailDeferred } from '../../platform/mail/send-mail';
import { transact } from '../../platform/transact';

const BETWEEN_ALERTS_MS = 15 * 60_000;

/** A mail that goes at most once in 15 minutes. Its state is in `meta/{name}`. */
export function spacedAlert(name: string, mail: (now: Date) => Promise<void>) {
  const ref = collection<{ waiting: boolean; sent_at?: Timestamp }>('meta').doc(name);

  function note(transaction: Transaction): void {
    transaction.set(ref, { waiting: true }, { merge: true });
  }

  /** What is noted too soon after the last alert is told of by a job, once that time has passed. */
  async function sendIfDue(now: Date): Promise<void> {
    const isDue = await transact(async (transaction) => {
      const { waiting, sent_at } = (await transaction.get(ref)).data() ?? {};
      if (!waiting || now.getTime() - (sent_at?.toMillis() ?? 0) < BETWEEN_ALERTS_MS) return false;
      transaction.set(ref, { waiting: false, sent_at: Timestamp.fromDate(now) });
      return true;
    });
    if (!isDue) return;
    await mail(now).catch(async (error: unknown) => {
      if (error instanceof MailDeferred) await ref.set({ waiting: true });
      throw error;
    });
  }

  return { note, sendIfDue };
}
