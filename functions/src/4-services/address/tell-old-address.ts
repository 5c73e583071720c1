import { FieldValue } from 'firebase-admin/firestore';
import {
  addressLinkRef,
  addressLinks,
  isLive,
  undoWording,
} from '../../1-members/auth/address-links';
import { loadLanguage } from '../../1-members/settings/preferences';
import { logError } from '../../platform/log';
import { letterTo } from '../../platform/mail/letter';
import { MailDeferred, sendMail } from '../../platform/mail/send-mail';
import { transact } from '../../platform/transact';

/** Mails the undo link. A failure undoes nothing: people move because the old mailbox is gone. */
export async function tellOldAddress(token: string, now: Date): Promise<void> {
  const ref = addressLinkRef(token);
  const undo = (await ref.get()).data();
  if (!undo?.unmailed_token || !isLive(undo, now)) return;
  const addressee = { email: undo.to, language: await loadLanguage(undo.member_id) };
  try {
    await sendMail(letterTo(addressee, () => undoWording(undo, token, now)));
  } catch (error) {
    logError('mail to an old address failed', error, { member: undo.member_id });
    if (error instanceof MailDeferred) return;
  }
  await transact(async (transaction) => {
    if ((await transaction.get(ref)).exists) {
      transaction.update(ref, { unmailed_token: FieldValue.delete() });
    }
  });
}

/** Sends what a mail outage held up. */
export async function tellOldAddresses(now: Date): Promise<void> {
  const { docs } = await addressLinks.orderBy('unmailed_token').get();
  await Promise.all(docs.map((link) => tellOldAddress(link.data().unmailed_token ?? '', now)));
}
