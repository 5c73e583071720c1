import { Timestamp } from 'firebase-admin/firestore';
import { letIn } from '../../1-members/admission/door';
import { appendAudit } from '../../1-members/audit/audit-log';
import { accountRef } from '../../1-members/auth/accounts';
import { profileRef } from '../../1-members/profiles/profile-store';
import { loadLanguage } from '../../1-members/settings/preferences';
import { accessDocuments, accessRef } from '../../platform/access';
import { collection, readAll } from '../../platform/firebase';
import { letterTo } from '../../platform/mail/letter';
import { MailDeferred, type Send, withMailer } from '../../platform/mail/send-mail';
import { settings } from '../../platform/settings';
import { transact } from '../../platform/transact';
import { BATCH } from '../../shared/admission';
import { community } from '../../shared/community';
import { t } from '../../shared/i18n/translate';
import { workThrough } from '../notices/work-through';

export const everyoneWaiting = accessDocuments.where('waiting', '==', true);

/** By member id: the mail that is still to be sent. */
export const welcomes = collection<{ at: Timestamp }>('welcomes');

/** Says whether the member was still waiting. */
export function admit(id: number, actor: number | null, now: Date): Promise<boolean> {
  return transact(async (transaction) => {
    const [access, profile] = await readAll(transaction, [accessRef(id), profileRef(id)]);
    if (!access?.waiting) return false;
    letIn(transaction, id, profile, now);
    transaction.set(welcomes.doc(String(id)), { at: Timestamp.fromDate(now) });
    appendAudit(transaction, { action: 'admitted', actor, members: [id] }, now);
    return true;
  });
}

/** The mail is taken before it is sent, and given back only if it certainly did not go. */
async function welcome(send: Send, id: number): Promise<void> {
  const ref = welcomes.doc(String(id));
  const language = await loadLanguage(id);
  const [due, account] = await transact(async (transaction) => {
    const found = await readAll(transaction, [ref, accountRef(id)]);
    transaction.delete(ref);
    return found;
  });
  if (!due || !account) return;
  const letter = letterTo({ email: account.email, language }, () => ({
    subject: t('Your wait for {site} is over'),
    paragraphs: [
      t('You are in. From now on you can see other members, and they can see your profile.'),
    ],
    action: { label: t('Open {site}'), url: settings.siteUrl },
    footer: t('Not the right time? You can pause your profile in Settings.'),
  }));
  await send(letter).catch(async (error: unknown) => {
    if (error instanceof MailDeferred) await ref.set(due);
    throw error;
  });
}

export async function mailAdmitted(): Promise<void> {
  const { docs } = await welcomes.limit(BATCH.size).get();
  await withMailer((send) => workThrough(docs, ({ id }) => welcome(send, Number(id))));
}

/** A site that has opened its doors leaves nobody outside. */
export async function admitWhenOpen(now: Date): Promise<void> {
  if (community.admission !== 'open') return;
  const { docs } = await everyoneWaiting.limit(BATCH.size).get();
  for (const { id } of docs) await admit(Number(id), null, now);
}
