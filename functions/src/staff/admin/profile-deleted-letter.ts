import { reasonParagraph, siteLink } from '../../platform/mail/letter';
import type { MailWriter } from '../../platform/mail/mail-queue';
import { t } from '../../shared/i18n/translate';

export const profileDeletedLetter: MailWriter<'profile_deleted'> = ({ reason }) => ({
  subject: t('Your {site} profile has been deleted'),
  paragraphs: [
    t(
      'An admin has deleted your {site} profile, with its photos, matches and chats. It cannot be brought back.',
    ),
    ...(reason ? [reasonParagraph(reason)] : []),
  ],
  action: siteLink(t('Open {site}'), '/'),
});
