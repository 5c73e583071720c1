import type { Wording } from '../../../platform/mail/letter';
import type { MailWriter } from '../../../platform/mail/mail-queue';
import { t } from '../../../shared/i18n/translate';
import { LINK_LIFETIME_MS } from '../../../shared/limits';
import { addressLinkRef, addressLinkUrl, isLive, undoWording } from './address-links';
import { maskApart } from './mask-apart';

// The other address is always masked: a mistyped or shared mailbox must not learn it.
export const confirmWording = (from: string, to: string, token: string): Wording => ({
  subject: t('Confirm your new address for {site}'),
  paragraphs: [
    t(
      'The account at {from} asked to move to this address. The link works once, for the next {minutes, plural, other {# minutes}}.',
      {
        from: maskApart(from, to),
        minutes: LINK_LIFETIME_MS.move / 60_000,
      },
    ),
  ],
  action: { label: t('Confirm this address'), url: addressLinkUrl(token) },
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

export const addressChangedLetter: MailWriter<'address_changed'> = async ({ token }, now) => {
  const undo = (await addressLinkRef(token).get()).data();
  return undo && isLive(undo, now) ? undoWording(undo, token, now) : undefined;
};
