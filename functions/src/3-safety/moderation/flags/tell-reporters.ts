import { FieldValue } from 'firebase-admin/firestore';
import { accountRef } from '../../../1-members/auth/accounts';
import { loadLanguage } from '../../../1-members/settings/preferences';
import { readAll } from '../../../platform/firebase';
import { letterTo, type Wording } from '../../../platform/mail/letter';
import { MailDeferred, type Send, withMailer } from '../../../platform/mail/send-mail';
import { settings } from '../../../platform/settings';
import { transact } from '../../../platform/transact';
import { t } from '../../../shared/i18n/translate';
import { FLAGS_PER_DECISION } from '../../../shared/moderation';
import { type Flag, flagRef, flags } from './flag-store';

/** It names nobody, since others may read this mailbox. */
function wordingAbout(decided: Flag[]): Wording {
  const hasActed = decided.some(({ outcome }) => outcome !== 'dismissed');
  return {
    subject: t('We have looked at your report'),
    paragraphs: [
      hasActed
        ? t('Thank you for reporting. A moderator has looked, and has taken action.')
        : t(
            'Thank you for reporting. A moderator has looked, and took no action this time. You can still block them.',
          ),
      t('They are never told who reported them.'),
    ],
    action: { label: t('See the outcome'), url: `${settings.siteUrl}/standing` },
  };
}

/** The flags are taken before the mail goes, and given back only if it certainly did not. */
async function tell(send: Send, reporterId: number, ids: number[]): Promise<void> {
  const language = await loadLanguage(reporterId);
  const taken = await transact(async (transaction) => {
    const found = await readAll(transaction, ids.map(flagRef));
    const untold = found.flatMap((flag) => (flag?.untold ? flag : []));
    for (const { id } of untold) transaction.update(flagRef(id), { untold: FieldValue.delete() });
    return untold;
  });
  const account = taken.length > 0 && (await accountRef(reporterId).get()).data();
  if (!account) return;
  const letter = letterTo({ email: account.email, language }, () => wordingAbout(taken));
  await send(letter).catch(async (error: unknown) => {
    if (error instanceof MailDeferred)
      await Promise.all(taken.map(({ id }) => flagRef(id).update({ untold: true })));
    throw error;
  });
}

/** One mail for each reporter, however many of their reports were decided. */
export async function tellReporters(): Promise<void> {
  const { docs } = await flags.where('untold', '==', true).limit(FLAGS_PER_DECISION).get();
  const byReporter = new Map<number, number[]>();
  for (const { id, reporter_id } of docs.map((flag) => flag.data())) {
    if (reporter_id) byReporter.set(reporter_id, [...(byReporter.get(reporter_id) ?? []), id]);
  }
  if (byReporter.size === 0) return;
  await withMailer(async (send) => {
    const sent = await Promise.allSettled([...byReporter].map(([id, own]) => tell(send, id, own)));
    const failure = sent.find((each) => each.status === 'rejected');
    if (failure) throw failure.reason;
  });
}
