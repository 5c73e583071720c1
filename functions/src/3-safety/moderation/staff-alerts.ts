// Mail that calls staff to the console. It holds nothing of the case.
import { activeRestriction, type StoredAccess } from '../../platform/access';
import { collection } from '../../platform/firebase';
import { letterTo } from '../../platform/mail/letter';
import { withMailer } from '../../platform/mail/send-mail';
import { settings } from '../../platform/settings';
import { hasRank, type Role, ROLES } from '../../shared/roles';
import { loadPeople } from './people';
import { spacedAlert } from './spaced-alert';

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

export const dangerAlert = spacedAlert('danger', (now) =>
  mailStaff(
    'moderator',
    'An urgent report is waiting',
    'A report about a child or a threat has come in. Such reports are at the top of their queue.',
    now,
  ),
);

export const alertOfEscalation = (now: Date) =>
  mailStaff(
    'admin',
    'A case has been passed up to you',
    'A moderator has asked an admin to decide a case. It is marked in the queue.',
    now,
  );
