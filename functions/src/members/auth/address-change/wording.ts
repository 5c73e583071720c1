import type { Wording } from '../../../platform/mail/letter';
import type { MailWriter } from '../../../platform/mail/mail-queue';
import { t } from '../../../shared/i18n/translate';
import { LINK_LIFETIME_MS } from '../../../shared/limits';
import { addressLinkRef, addressLinkUrl, isLive, undoWording } from './address-links';
import { maskApart } from './mask-apart';

// The other address is always masked: a mistyped or shared mailbox must not learn it.
export const confirmWording = (from: string, to: string, token: string): Wording => ({
  subject: t('Confirm your new email address for {site}'),
  paragraphs: [
    t(
      'We received a request to change an account’s email address from {from} to this one. The link works once and expires in {minutes, plural, other {# minutes}}.',
      {
        from: maskApart(from, to),
        minutes: LINK_LIFETIME_MS.move / 60_000,
      },
    ),
  ],
  action: { label: t('Confirm this address'), url: addressLinkUrl(token) },
  footer: t('If you did not ask for this, ignore this email and nothing will change.'),
});

export const takenWording = (): Wording => ({
  subject: t('This address is in use on {site}'),
  paragraphs: [
    t(
      'Someone tried to change their account’s email address to this one, but another account already uses it. Nothing has changed, and we have not told them why.',
    ),
    t(
      'If that was you, choose a different address, or first delete the account that uses this one.',
    ),
  ],
});

export const addressChangedLetter: MailWriter<'address_changed'> = async ({ token }, now) => {
  const undo = (await addressLinkRef(token).get()).data();
  return undo && isLive(undo, now) ? undoWording(undo, token, now) : undefined;
};
