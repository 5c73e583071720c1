import { accessRef, activeHold, activeRestriction } from '../../../platform/access';
import { siteLink, utcMinute } from '../../../platform/mail/letter';
import type { MailWriter } from '../../../platform/mail/mail-queue';
import { t } from '../../../shared/i18n/translate';

export const heldLetter: MailWriter<'held'> = async ({ member_id, until }, now) => {
  const access = (await accessRef(member_id).get()).data();
  const isRunning = access && activeHold(access, now)?.isEqual(until);
  return {
    subject: t('Your {site} profile is on hold'),
    paragraphs: [
      t(
        'While a moderator reviews your account, your profile is hidden from other people’s feeds. This is not a penalty, and you can still chat with your matches.',
      ),
      isRunning
        ? t('The hold ends when the moderator has decided, or at {time} at the latest.', {
            time: utcMinute(until),
          })
        : t('This email was delayed, and the hold has since ended.'),
    ],
    action: siteLink(t('Open {site}'), '/'),
  };
};

export const holdEndedLetter: MailWriter<'hold_ended'> = async ({ member_id }, now) => {
  const access = (await accessRef(member_id).get()).data();
  // A new hold has a mail of its own, which this one would contradict.
  if (!access || activeHold(access, now)) return undefined;
  return {
    subject: t('The hold on your {site} profile has ended'),
    paragraphs: [
      activeRestriction(access.restriction, now)
        ? t('A moderator has ended the hold. Your account is still restricted for another reason.')
        : t('A moderator has ended the hold, and your profile can be shown again.'),
    ],
    action: siteLink(t('Open {site}'), '/'),
  };
};
