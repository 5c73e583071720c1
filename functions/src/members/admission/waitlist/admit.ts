import { accessDocuments, accessRef } from '../../../platform/access';
import { readAll } from '../../../platform/firebase';
import { siteLink } from '../../../platform/mail/letter';
import { type MailWriter, queueMail } from '../../../platform/mail/mail-queue';
import { transact } from '../../../platform/transact';
import { BATCH } from '../../../shared/admission';
import { community } from '../../../shared/community';
import { t } from '../../../shared/i18n/translate';
import { appendAudit } from '../../../staff/audit/audit-log';
import { profileRef } from '../../profiles/profile-store';
import { letIn } from '../admit-member';

export const everyoneWaiting = accessDocuments.where('waiting', '==', true);

/** Says whether the member was still waiting. */
export function admit(id: number, actor: number | null, now: Date): Promise<boolean> {
  return transact(async (transaction) => {
    const [access, profile] = await readAll(transaction, [accessRef(id), profileRef(id)]);
    if (!access?.waiting) return false;
    letIn(transaction, id, profile, now);
    queueMail(transaction, { kind: 'admitted', member_id: id }, now);
    appendAudit(transaction, { action: 'admitted', actor, members: [id] }, now);
    return true;
  });
}

export const admittedLetter: MailWriter<'admitted'> = () => ({
  subject: t('Your wait for {site} is over'),
  paragraphs: [t('You are in! You can now see other members, and they can see your profile.')],
  action: siteLink(t('Open {site}'), '/'),
  footer: t('Not the right time? You can pause your profile in Settings.'),
});

/** Once a site is open to all, nobody is left on its waitlist. */
export async function admitWhenOpen(now: Date): Promise<void> {
  if (community.admission !== 'open') return;
  const { docs } = await everyoneWaiting.limit(BATCH.size).get();
  for (const { id } of docs) await admit(Number(id), null, now);
}
