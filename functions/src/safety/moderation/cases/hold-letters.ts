import type { Timestamp } from 'firebase-admin/firestore';
import {
  accessRef,
  activeHold,
  activeRestriction,
  activeWait,
  ifAhead,
} from '../../../platform/access';
import { siteLink, utcMinute, type Wording } from '../../../platform/mail/letter';
import type { MailWriter } from '../../../platform/mail/mail-queue';
import { t } from '../../../shared/i18n/translate';

function waitingLetter(until: Timestamp): Wording {
  return {
    subject: t('Your {site} profile is waiting for a moderator'),
    paragraphs: [
      t(
        'To keep fake profiles out, some profiles wait until a moderator has looked at them. Until then, yours is not shown to others and you cannot send likes.',
      ),
      t(
        'This is not a penalty, and your matches and chats go on. The wait ends by {time} at the latest.',
        {
          time: utcMinute(until),
        },
      ),
    ],
    action: siteLink(t('Open {site}'), '/'),
  };
}

export const heldLetter: MailWriter<'held'> = async ({ member_id, until, for_review }, now) => {
  const access = (await accessRef(member_id).get()).data();
  if (for_review) {
    // Someone who has been let in or banned meanwhile has a mail about that.
    const isWaiting =
      access && activeWait(access, now) && !activeRestriction(access.restriction, now);
    return isWaiting ? waitingLetter(until) : undefined;
  }
  const isRunning = ifAhead(access?.held_until, now)?.isEqual(until);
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

export const holdEndedLetter: MailWriter<'hold_ended'> = async ({ member_id, for_review }, now) => {
  const access = (await accessRef(member_id).get()).data();
  // A new hold has a mail of its own, which this one would contradict.
  if (!access || activeHold(access, now)) return undefined;
  if (for_review) {
    if (activeRestriction(access.restriction, now)) return undefined;
    return {
      subject: t('A moderator has looked at your {site} profile'),
      paragraphs: [
        t('Thank you for waiting. Your profile can now be shown, and you can send likes.'),
      ],
      action: siteLink(t('Open {site}'), '/'),
    };
  }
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
