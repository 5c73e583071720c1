import { siteLink, utcMinute } from '../../../platform/mail/letter';
import type { MailWriter } from '../../../platform/mail/mail-queue';
import {
  firstWroteNote,
  FRAUD_ADVICE,
  FRAUD_REASSURANCE,
  fraudHeadline,
  renamedNote,
} from '../../../shared/fraud-warnings';
import { t } from '../../../shared/i18n/translate';
import { fraudWarningRef } from './warning-store';

/** The scammer chose the name, so it is never in the subject. */
export const fraudWarningLetter: MailWriter<'fraud_warning'> = async ({
  member_id,
  about_id,
  at,
}) => {
  const ref = fraudWarningRef(member_id, about_id);
  const warning = (await ref.get()).data();
  if (!warning || warning.withdrawn_at || !warning.created_at.isEqual(at)) return undefined;
  const { display_name, later_name, first_wrote_at } = warning;
  const about = [
    fraudHeadline(display_name),
    later_name && renamedNote(later_name),
    first_wrote_at && firstWroteNote(utcMinute(first_wrote_at)),
  ];
  return {
    subject: t('A fraud warning about someone you wrote to on {site}'),
    paragraphs: [
      about.filter(Boolean).join(' '),
      t(FRAUD_REASSURANCE),
      FRAUD_ADVICE.map((advice) => `• ${t(advice)}`).join('\n'),
    ],
    action: siteLink(t('Read our safety advice'), '/safety'),
    footer: t('We send safety warnings whatever your email settings are.'),
    noteIn: ref,
  };
};

export const withdrawnWarningLetter: MailWriter<'fraud_warning_withdrawn'> = async ({
  member_id,
  about_id,
  at,
}) => {
  const warning = (await fraudWarningRef(member_id, about_id).get()).data();
  if (!warning?.last_sent_at || !warning.withdrawn_at?.isEqual(at)) return undefined;
  const { display_name: name } = warning;
  return {
    subject: t('{site} has withdrawn a fraud warning'),
    paragraphs: [
      name === null
        ? t(
            'We warned you about someone you wrote to. We have looked at that decision again, and we withdraw the warning.',
          )
        : t(
            'We warned you about “{name}”. We have looked at that decision again, and we withdraw the warning.',
            { name },
          ),
      t('We are sorry for the worry. As always, never send money to someone you have met online.'),
    ],
    action: siteLink(t('Open {site}'), '/'),
  };
};
