// Mail that calls staff to the console. It holds nothing of the case.
import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { activeRestriction, type StoredAccess } from '../../platform/access';
import { collection } from '../../platform/firebase';
import { letterTo } from '../../platform/mail/letter';
import { MailDeferred, withMailer } from '../../platform/mail/send-mail';
import { settings } from '../../platform/settings';
import { transact } from '../../platform/transact';
import { hasRank, type Role, ROLES } from '../../shared/roles';
import { loadPeople } from './people';

const BETWEEN_ALERTS_MS = 15 * 60_000;

const alertRef = collection<{ waiting: boolean; sent_at?: Timestamp }>('meta').doc('danger');

/** Fails only when nobody could be mailed. */
async function mailStaff(least: Role, subject: string, text: string, now: Date): Promise<void> {
  const roles = ROLES.filter((role) => hasRank(role, least));
  const { docs } = await collection<StoredAccess>('access').where('role', 'in', roles).get();
  const ids = docs
    .filter((access) => !activeRestriction(access.data().restriction, now))
    .map(({ id }) => Number(id));
  const person = await loadPeople(ids);
  const action = { label: 'Open the queue', url: `${settings.siteUrl}/moderation` };
  const wording = { subject, paragraphs: [text], action };
  await withMailer(async (send) => {
    const addresses = ids.flatMap((id) => person(id).email ?? []);
    const sent = await Promise.allSettled(
      addresses.map((email) => send(letterTo({ email, language: 'en' }, () => wording))),
    );
    const [first] = sent;
    if (first?.status === 'rejected' && sent.every(({ status }) => status === 'rejected'))
      throw first.reason;
  });
}

export function noteDanger(transaction: Transaction): void {
  transaction.set(alertRef, { waiting: true }, { merge: true });
}

/** A report that comes too soon after the last alert is told of by the job, once that time has passed. */
export async function alertOfDanger(now: Date): Promise<void> {
  const isDue = await transact(async (transaction) => {
    const { waiting, sent_at } = (await transaction.get(alertRef)).data() ?? {};
    if (!waiting || now.getTime() - (sent_at?.toMillis() ?? 0) < BETWEEN_ALERTS_MS) return false;
    transaction.set(alertRef, { waiting: false, sent_at: Timestamp.fromDate(now) });
    return true;
  });
  if (!isDue) return;
  const text =
    'A report about a child or a threat has come in. Such reports are at the top of the queue.';
  await mailStaff('moderator', 'An urgent report is waiting', text, now).catch(
    async (error: unknown) => {
      if (error instanceof MailDeferred) await alertRef.set({ waiting: true });
      throw error;
    },
  );
}

export const alertOfEscalation = (now: Date) =>
  mailStaff(
    'admin',
    'A case has been passed up to you',
    'A moderator has asked an admin to decide a case. It is marked in the queue.',
    now,
  );
