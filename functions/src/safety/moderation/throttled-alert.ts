import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { collection, readQuery } from '../../platform/firebase';
import { type MailOf, queueMail, waitingMail } from '../../platform/mail/mail-queue';

const BETWEEN_ALERTS_MS = 15 * 60_000;

const STATE_NAMES = {
  danger: 'danger',
  complaint_waiting: 'complaints',
  complaint_due: 'complaintsDue',
} as const;
type AlertKind = keyof typeof STATE_NAMES;

/** When the latest alert of a kind was due to go, which may lie ahead. */
const latestAlertRef = (kind: AlertKind) =>
  collection<{ sent_at: Timestamp }>('meta').doc(STATE_NAMES[kind]);

/**
 * Reads, and returns the write that queues an alert to go no sooner than 15 minutes after the last.
 * Whoever has one waiting already gets no second.
 */
export async function prepareThrottledAlert(
  transaction: Transaction,
  kind: AlertKind,
  mails: (MailOf<AlertKind> & { member_id?: number })[],
  now: Date,
): Promise<() => void> {
  async function readOwed(within?: Transaction) {
    const { docs } = await readQuery(waitingMail.where('kind', '==', kind), within);
    return mails.filter((mail) => !docs.some((doc) => doc.data().member_id === mail.member_id));
  }
  // In a flood an alert is nearly always waiting, and then nothing needs to be locked.
  if ((await readOwed()).length === 0) return () => undefined;
  const latest = (await transaction.get(latestAlertRef(kind))).data()?.sent_at;
  const owed = await readOwed(transaction);
  const dueAt = new Date(Math.max(now.getTime(), (latest?.toMillis() ?? 0) + BETWEEN_ALERTS_MS));
  return () => {
    for (const mail of owed) queueMail(transaction, mail, now, dueAt);
    if (owed.length > 0)
      transaction.set(latestAlertRef(kind), { sent_at: Timestamp.fromDate(dueAt) });
  };
}
