import type { Timestamp } from 'firebase-admin/firestore';
import { logError } from '../../../platform/log';
import { type Addressee, type Letter, letterTo } from '../../../platform/mail/letter';
import { sendMail } from '../../../platform/mail/send-mail';
import { settings } from '../../../platform/settings';
import { iso } from '../../../platform/times';
import { currentLanguage, formatLocale, msg, t } from '../../../shared/i18n/translate';
import type { Removable } from '../../../shared/moderation';
import { type Removed, type Sanction, strongest } from './standing';

const link = (label: string, path: string) => ({ label, url: `${settings.siteUrl}${path}` });
const answerParagraphs = (answer: string | null) =>
  answer ? [`${t('Our answer:')}\n${answer}`] : [];
export const reasonParagraph = (reason: string) => `${t('The reason:')}\n${reason}`;

/** English is read with the day first and with the month first, so it gets the ISO order. */
function utcMinute(time: Timestamp): string {
  if (currentLanguage() === 'en') return `${iso(time).slice(0, 16).replace('T', ' ')} UTC`;
  const style = { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' } as const;
  return `${time.toDate().toLocaleString(formatLocale(), style)} UTC`;
}

function whereThingsStand(sanctions: Sanction[], now: Date): string {
  const inForce = strongest(sanctions, now);
  if (!inForce)
    return t('Your account is not restricted. Your matches and chats are as you left them.');
  return inForce.until
    ? t('Your account is in a timeout until {time}.', { time: utcMinute(inForce.until) })
    : t('Your account is banned. The ban has no end date.');
}

const ISSUED = {
  warning: {
    subject: msg('A warning about your {site} account'),
    given: msg('A moderator has given you a warning.'),
    appeal: msg(
      'If you think this is a mistake, sign in and send us an appeal. A person reads every one, and we lift a warning that we got wrong.',
    ),
  },
  timeout: {
    subject: msg('Your {site} account is in a timeout'),
    given: msg('A moderator has given you a timeout.'),
    appeal: msg(
      'If you think this is a mistake, sign in and send us an appeal. A person reads every one, and we lift a timeout that we got wrong.',
    ),
  },
  ban: {
    subject: msg('Your {site} account has been banned'),
    given: msg('A moderator has given you a ban.'),
    appeal: msg(
      'If you think this is a mistake, sign in and send us an appeal. A person reads every one, and we lift a ban that we got wrong.',
    ),
  },
};

const REMOVED: Record<Removable, string> = {
  media: msg(
    'A moderator has removed a photo or video from your profile. The rest is as you left it.',
  ),
  bio: msg('A moderator has removed the bio from your profile. The rest is as you left it.'),
  prompt: msg(
    'A moderator has removed a prompt’s answer from your profile. The rest is as you left it.',
  ),
  caption: msg('A moderator has removed a caption from your profile. The rest is as you left it.'),
};

export function sanctionLetter(
  to: Addressee,
  issued: Sanction,
  all: Sanction[],
  now: Date,
): Letter {
  const { subject, given, appeal } = ISSUED[issued.kind];
  return letterTo(to, () => ({
    subject: t(subject),
    paragraphs: [t(given), reasonParagraph(issued.reason), whereThingsStand(all, now), t(appeal)],
    action: link(t('Appeal this decision'), strongest(all, now) ? '/banned' : '/standing'),
  }));
}

export function removalLetter(
  to: Addressee,
  { what }: Removed,
  text: string | null,
  reason: string,
): Letter {
  return letterTo(to, () => ({
    subject: t('Something was removed from your {site} profile'),
    paragraphs: [
      t(REMOVED[what]),
      ...(text ? [`${t('It said:')}\n${text}`] : []),
      reasonParagraph(reason),
      t(
        'If you think this is a mistake, sign in and send us an appeal. If we got it wrong, we put it back.',
      ),
    ],
    action: link(t('Appeal this decision'), '/standing'),
  }));
}

export function heldLetter(to: Addressee, until: Timestamp): Letter {
  return letterTo(to, () => ({
    subject: t('Your {site} profile is on hold'),
    paragraphs: [
      t(
        'While a moderator looks at your account, your profile is out of other people’s feeds. This is no sanction, and your matches and chats go on.',
      ),
      t('The hold ends when they have decided, and by itself at {time}.', {
        time: utcMinute(until),
      }),
    ],
    action: link(t('Open {site}'), '/'),
  }));
}

export function holdEndedLetter(to: Addressee, isRestricted: boolean): Letter {
  return letterTo(to, () => ({
    subject: t('The hold on your {site} profile has ended'),
    paragraphs: [
      isRestricted
        ? t('A moderator has ended the hold. Your account is still restricted for another reason.')
        : t('A moderator has ended the hold, and your profile can be shown again.'),
    ],
    action: link(t('Open {site}'), '/'),
  }));
}

const LIFTED = {
  warning: {
    subject: msg('Your warning on {site} has been lifted'),
    news: msg('We have looked again and lifted your warning.'),
  },
  timeout: {
    subject: msg('Your timeout on {site} has been lifted'),
    news: msg('We have looked again and lifted your timeout.'),
  },
  ban: {
    subject: msg('Your ban on {site} has been lifted'),
    news: msg('We have looked again and lifted your ban.'),
  },
  removal: {
    subject: msg('Your removal on {site} has been lifted'),
    news: msg(
      'We have looked again, and what we removed goes back on your profile. A photo or video waits until there is room for it, and words that you have since replaced stay as you wrote them last.',
    ),
  },
};

export function liftedLetter(
  to: Addressee,
  lifted: Sanction,
  answer: string | null,
  all: Sanction[],
  now: Date,
): Letter {
  const { subject, news } = LIFTED[lifted.removed ? 'removal' : lifted.kind];
  return letterTo(to, () => ({
    subject: t(subject),
    paragraphs: [t(news), ...answerParagraphs(answer), whereThingsStand(all, now)],
    action: link(t('Open {site}'), '/'),
  }));
}

export function deniedLetter(
  to: Addressee,
  answer: string | null,
  all: Sanction[],
  now: Date,
): Letter {
  return letterTo(to, () => ({
    subject: t('Your appeal to {site} was denied'),
    paragraphs: [
      t('We have read your appeal, and the decision stands.'),
      ...answerParagraphs(answer),
      whereThingsStand(all, now),
      t('You can appeal again if you have something new to tell us.'),
    ],
    action: link(t('See your account’s standing'), strongest(all, now) ? '/banned' : '/standing'),
  }));
}

export function profileDeletedLetter(to: Addressee, reason: string | undefined): Letter {
  return letterTo(to, () => ({
    subject: t('Your {site} profile has been deleted'),
    paragraphs: [
      t(
        'An admin has deleted your {site} profile, with its photos, matches and chats. It cannot be brought back.',
      ),
      ...(reason ? [reasonParagraph(reason)] : []),
    ],
    action: link(t('Open {site}'), '/'),
  }));
}

export const logMailFailure = (error: unknown) => logError('moderation mail failed', error);

/** The decision has committed and the site shows the same news, so a failure is only logged. */
export async function tellMember(letter: Letter | undefined): Promise<void> {
  if (!letter) return;
  await sendMail(letter).catch(logMailFailure);
}
