import { type Addressee, type Letter, letterTo } from '../../platform/mail/letter';
import { settings } from '../../platform/settings';
import { t } from '../../shared/i18n/translate';
import { reasonParagraph } from '../moderation/sanctions/letters';

export function verifiedLetter(to: Addressee): Letter {
  return letterTo(to, () => ({
    subject: t('Your {site} profile is verified'),
    paragraphs: [
      t(
        'A moderator has compared your selfie with your photos, and your profile now has the Verified badge.',
      ),
      t('We have deleted the selfie.'),
    ],
    action: { label: t('See your profile'), url: `${settings.siteUrl}/profilepreview/me` },
  }));
}

export function selfieRejectedLetter(to: Addressee, reason: string): Letter {
  return letterTo(to, () => ({
    subject: t('We could not verify your {site} profile'),
    paragraphs: [
      t('A moderator has compared your selfie with your photos, and could not give you the badge.'),
      reasonParagraph(reason),
      t(
        'We have deleted the selfie. Nothing else about your account has changed, and you can try again with a new pose.',
      ),
    ],
    action: { label: t('Try again'), url: `${settings.siteUrl}/profile` },
  }));
}
