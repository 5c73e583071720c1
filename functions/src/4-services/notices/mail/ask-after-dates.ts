import { FieldValue, Timestamp } from 'firebase-admin/firestore';
import { allDates, dateRef, type StoredDate } from '../../../2-dating/dates/date-store';
import { letterTo } from '../../../platform/mail/letter';
import { MailDeferred, type Send, withMailer } from '../../../platform/mail/send-mail';
import { settings } from '../../../platform/settings';
import { transact } from '../../../platform/transact';
import { t } from '../../../shared/i18n/translate';
import { loadRecipient } from '../parties';
import { workThrough } from '../work-through';
import { unsubscribeUrl } from './unsubscribe';

const DATES_PER_RUN = 200;

/** True for only one of two jobs. */
function claim(date: StoredDate): Promise<boolean> {
  return transact(async (transaction) => {
    if (!(await transaction.get(dateRef(date))).data()?.mail_at) return false;
    transaction.update(dateRef(date), { mail_at: FieldValue.delete() });
    return true;
  });
}

async function ask(send: Send, date: StoredDate, now: Date): Promise<void> {
  if (!(await claim(date))) return;
  let hasSent = false;
  for (const memberId of date.members.filter((id) => !date.check_ins[id])) {
    const recipient = await loadRecipient(memberId, now);
    if (!recipient?.preferences.mail_matches) continue;
    // It names neither the partner nor the place, since others may read this mailbox.
    const letter = letterTo(recipient, () => ({
      subject: t('How did it go?'),
      paragraphs: [
        t(
          'You had a plan for yesterday. Did you meet, and was all well? The other person never sees your answer.',
        ),
      ],
      action: { label: t('Answer in private'), url: `${settings.siteUrl}/` },
      footer: t('We ask once after each date. It follows your setting for mail about matches.'),
      unsubscribeUrl: unsubscribeUrl(memberId),
    }));
    await send(letter).catch(async (error: unknown) => {
      if (error instanceof MailDeferred && !hasSent)
        await dateRef(date).update({ mail_at: date.ask_at });
      throw error;
    });
    hasSent = true;
  }
}

export async function askAfterDates(now: Date): Promise<void> {
  const { docs } = await allDates
    .where('mail_at', '<=', Timestamp.fromDate(now))
    .limit(DATES_PER_RUN)
    .get();
  await withMailer((send) => workThrough(docs, (found) => ask(send, found.data(), now)));
}
