// The address on a complaint is unproven, so no mail to it holds a word that its sender typed.
import type { MailWriter } from '../../platform/mail/mail-queue';
import { community } from '../../shared/community';
import { t } from '../../shared/i18n/translate';
import { complaintRef } from './complaint-store';

export const receiptLetter: MailWriter<'complaint_received'> = ({ complaint_id }) => ({
  subject: t('{site} has received your complaint'),
  paragraphs: [
    t('Thank you. A person will read your complaint, and we will email you what we decide.'),
    t('Your reference is {reference}.', { reference: String(complaint_id) }),
  ],
  footer: t(
    'If you did not send a complaint, someone else entered your email address. You do not need to do anything.',
  ),
});

export const answerLetter: MailWriter<'complaint_answered'> = async ({ complaint_id }) => {
  const answer = (await complaintRef(complaint_id).get()).data()?.answer;
  if (!answer) return undefined;
  const reference = String(complaint_id);
  return {
    subject: t('{site} has answered your complaint'),
    paragraphs: [
      t('A person has read your complaint {reference} and made a decision.', { reference }),
      `${t('Our answer:')}\n${answer}`,
      t(
        'If you disagree, write to {operator} at {email} and quote your reference, and we will review it again. You can also go to the authorities or to a court.',
        { operator: community.operator.legalName, email: community.operator.email },
      ),
    ],
  };
};
