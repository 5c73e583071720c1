import { type DocumentReference, FieldValue, Timestamp } from 'firebase-admin/firestore';
import { allDates, isHiddenBy, type StoredDate } from '../../../dating/dates/date-store';
import { accessRef } from '../../../platform/access';
import { readAll } from '../../../platform/firebase';
import { siteLink } from '../../../platform/mail/letter';
import { type MailWriter, queueMail } from '../../../platform/mail/mail-queue';
import { transact } from '../../../platform/transact';
import { workThrough } from '../../../platform/work-through';
import { t } from '../../../shared/i18n/translate';
import { loadRecipient } from '../recipients';
import { unsubscribeUrl } from './unsubscribe';

const DATES_PER_RUN = 200;

/** It names neither the partner nor the place, since others may read this mailbox. */
export const afterDateLetter: MailWriter<'after_date'> = async ({ member_id }, now) => {
  if (!(await loadRecipient(member_id, now))?.preferences.mail_matches) return undefined;
  return {
    subject: t('How did it go?'),
    paragraphs: [
      t(
        'You had a date planned. Did you meet, and was everything OK? The other person never sees your answer.',
      ),
    ],
    action: siteLink(t('Answer privately'), '/'),
    footer: t(
      'We ask once after each date. To stop these emails, turn off emails about new matches in Settings.',
    ),
    unsubscribeUrl: unsubscribeUrl(member_id),
  };
};

function ask(ref: DocumentReference<StoredDate>, now: Date): Promise<void> {
  return transact(async (transaction) => {
    const date = (await transaction.get(ref)).data();
    if (!date?.mail_at) return;
    const unasked = date.members.filter((id) => !date.check_ins[id] && !isHiddenBy(date, id));
    // A date outlives a deleted account, for which nothing must be stored again.
    const present = await readAll(transaction, unasked.map(accessRef));
    transaction.update(ref, { mail_at: FieldValue.delete() });
    for (const member_id of unasked.filter((_, index) => present[index]))
      queueMail(transaction, { kind: 'after_date', member_id }, now);
  });
}

export async function askAfterDates(now: Date): Promise<void> {
  const { docs } = await allDates
    .where('mail_at', '<=', Timestamp.fromDate(now))
    .limit(DATES_PER_RUN)
    .get();
  await workThrough(docs, ({ ref }) => ask(ref, now));
}
