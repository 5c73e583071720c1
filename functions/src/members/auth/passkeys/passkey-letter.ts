import type { MailWriter } from '../../../platform/mail/mail-queue';
import { settings } from '../../../platform/settings';
import { t } from '../../../shared/i18n/translate';

export const passkeyAddedLetter: MailWriter<'passkey_added'> = () => ({
  subject: t('A passkey was added to your account on {site}'),
  paragraphs: [
    t('Whoever has this passkey can sign in to your account without an email.'),
    t(
      'If you did not add it, open Settings and choose “Sign out everywhere”. That also removes every passkey.',
    ),
  ],
  action: { label: t('Open settings'), url: `${settings.siteUrl}/settings` },
});
