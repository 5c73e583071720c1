import { siteLink } from '../../../platform/mail/letter';
import type { MailWriter } from '../../../platform/mail/mail-queue';
import { t } from '../../../shared/i18n/translate';

/** It names nobody, since others may read this mailbox. */
export const reporterLetter: MailWriter<'report_decided'> = ({ outcome }) => ({
  subject: t('We have reviewed your report'),
  paragraphs: [
    outcome === 'dismissed'
      ? t(
          'Thank you for your report. A moderator reviewed it and took no action this time. You can still block this person.',
        )
      : outcome === 'upheld'
        ? t('Thank you for your report. A moderator agreed with you and has put it on record.')
        : t('Thank you for your report. A moderator reviewed it and has taken action.'),
    t('They are never told who reported them.'),
  ],
  action: siteLink(t('See the outcome'), '/standing'),
});
