// Mail that calls staff to the console. It holds nothing of the case.
import type { Transaction } from 'firebase-admin/firestore';
import { accessDocuments, activeRestriction } from '../../platform/access';
import type { Wording } from '../../platform/mail/letter';
import { queueMail } from '../../platform/mail/mail-queue';
import { settings } from '../../platform/settings';
import { hasRank, type Role, ROLES } from '../../shared/roles';
import { readSpacedAlert } from './spaced-alert';

/** Outside any transaction, so that a report locks no access document of staff. */
async function staffOnDuty(least: Role, now: Date) {
  const roles = ROLES.filter((role) => hasRank(role, least));
  const { docs } = await accessDocuments.where('role', 'in', roles).get();
  return docs
    .filter((access) => !activeRestriction(access.data().restriction, now))
    .map(({ id }) => ({ member_id: Number(id), language: 'en' as const }));
}

/** Reads, and returns the write that queues the alert. */
export async function readDangerAlert(transaction: Transaction, now: Date): Promise<() => void> {
  const staff = await staffOnDuty('moderator', now);
  const mails = staff.map((to) => ({ kind: 'danger' as const, ...to }));
  return readSpacedAlert(transaction, 'danger', mails, now);
}

export async function alertOfEscalation(transaction: Transaction, now: Date): Promise<void> {
  for (const to of await staffOnDuty('admin', now))
    queueMail(transaction, { kind: 'escalation', ...to }, now);
}

export const alertWording = (subject: string, text: string): Wording => ({
  subject,
  paragraphs: [text],
  action: { label: 'Open the queue', url: `${settings.siteUrl}/moderation` },
});

export const dangerLetter = () =>
  alertWording(
    'An urgent report is waiting',
    'A report about a child or a threat has come in. You will find it at the top of its queue.',
  );

export const escalationLetter = () =>
  alertWording(
    'A case has been escalated to you',
    'A moderator has asked an admin to decide a case or a complaint. It is marked in the queue.',
  );
