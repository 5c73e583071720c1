import type { Wording } from '../../platform/mail/letter';
import { settings } from '../../platform/settings';
import { maskEmail } from '../../shared/email';
import { t } from '../../shared/i18n/translate';
import { DAY_MS, LINK_LIFETIME_MS } from '../../shared/limits';

const urlOf = (token: string) => `${settings.siteUrl}/address?token=${token}`;

// The other address is always masked: a mistyped or shared mailbox must not learn it.
export const confirmWording = (from: string, token: string): Wording => ({
  subject: t('Confirm your new address for {site}'),
  paragraphs: [
    t(
      'The account at {from} asked to move to this address. The link works once, for the next {minutes, plural, other {# minutes}}.',
      {
        from: maskEmail(from),
        minutes: LINK_LIFETIME_MS.move / 60_000,
      },
    ),
  ],
  action: { label: t('Confirm this address'), url: urlOf(token) },
  footer: t('If you did not ask for this, ignore this mail. Nothing changes without you.'),
});

export const takenWording = (): Wording => ({
  subject: t('This address is in use on {site}'),
  paragraphs: [
    t(
      'Someone asked to move their account to this address, which belongs to another account. Nothing has changed, and they have not been told why.',
    ),
    t('If that was you, choose another address, or first delete the account that has this one.'),
  ],
});

export const noticeWording = (to: string, token: string): Wording => ({
  subject: t('Your address on {site} has changed'),
  paragraphs: [
    t('Your account now signs in with {to}. If you made this change, there is nothing to do.', {
      to: maskEmail(to),
    }),
    t(
      'If you did not, undo it within {days, plural, other {# days}}. That brings the account back to this address and signs everyone else out.',
      {
        days: LINK_LIFETIME_MS.undo / DAY_MS,
      },
    ),
  ],
  action: { label: t('Undo the change'), url: urlOf(token) },
  footer: t('Never give this link to anyone: it signs in to your account.'),
});
