// The address on a complaint is unproven, so no mail to it holds a word that its sender typed.
import { letterTo, type Wording } from '../../platform/mail/letter';
import { MailDeferred, type Send, sendMail, withMailer } from '../../platform/mail/send-mail';
import { transact } from '../../platform/transact';
import { community } from '../../shared/community';
import { t } from '../../shared/i18n/translate';
import { type Complaint, complaintRef, complaints } from './complaint-store';

const MAILS_PER_RUN = 100;

const receipt = (reference: string): Wording => ({
  subject: t('{site} has received your notice'),
  paragraphs: [
    t('Thank you. A person will read your notice, and we will email you what we decide.'),
    t('Its reference is {reference}.', { reference }),
  ],
  footer: t('If you sent no notice, someone else entered your address. You need do nothing.'),
});

const decision = (reference: string, answer: string): Wording => ({
  subject: t('{site} has answered your notice'),
  paragraphs: [
    t('A person has read your notice {reference} and decided on it.', { reference }),
    `${t('Our answer:')}\n${answer}`,
    t(
      'If you disagree, write to {operator} at {email} with that reference, and we will look again. You can also go to the authorities or to a court.',
      { operator: community.operator.legalName, email: community.operator.email },
    ),
  ],
});

const wordingOf = ({ id, answer }: Complaint) =>
  answer === null ? receipt(String(id)) : decision(String(id), answer);

/** The debt is struck before the mail goes, and put back only if it certainly did not. */
export async function tellSender(id: number, send: Send = sendMail): Promise<void> {
  const taken = await transact(async (transaction) => {
    const complaint = (await transaction.get(complaintRef(id))).data();
    if (!complaint?.untold) return undefined;
    transaction.update(complaintRef(id), { untold: false });
    return complaint;
  });
  if (!taken?.email) return;
  const letter = letterTo({ email: taken.email, language: taken.language }, () => wordingOf(taken));
  await send(letter).catch(async (error: unknown) => {
    if (error instanceof MailDeferred) await complaintRef(id).update({ untold: true });
    throw error;
  });
}

/** Sends what a mail outage held up. */
export async function tellSenders(): Promise<void> {
  const { docs } = await complaints.where('untold', '==', true).limit(MAILS_PER_RUN).get();
  if (docs.length === 0) return;
  await withMailer(async (send) => {
    const sent = await Promise.allSettled(docs.map(({ id }) => tellSender(Number(id), send)));
    const failure = sent.find((each) => each.status === 'rejected');
    if (failure) throw failure.reason;
  });
}
