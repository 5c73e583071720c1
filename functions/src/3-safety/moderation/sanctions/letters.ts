import type { Timestamp } from 'firebase-admin/firestore';
import { logError } from '../../../platform/log';
import type { Letter } from '../../../platform/mail/letter';
import { sendMail } from '../../../platform/mail/send-mail';
import { settings } from '../../../platform/settings';
import { iso } from '../../../platform/times';
import { REMOVABLE_NAMES } from '../../../shared/moderation';
import { type Removed, type Sanction, strongest } from './standing';

const utcMinute = (time: Timestamp) => `${iso(time).slice(0, 16).replace('T', ' ')} UTC`;
const link = (label: string, path: string) => ({ label, url: `${settings.siteUrl}${path}` });
const answerParagraphs = (answer: string | null) => (answer ? [`Our answer:\n${answer}`] : []);

function whereThingsStand(sanctions: Sanction[], now: Date): string {
  const inForce = strongest(sanctions, now);
  if (!inForce)
    return 'Your account is not restricted. Your matches and chats are as you left them.';
  return inForce.until
    ? `Your account is in a timeout until ${utcMinute(inForce.until)}.`
    : 'Your account is banned. The ban has no end date.';
}

const SUBJECTS = {
  warning: 'A warning about your Earnest account',
  timeout: 'Your Earnest account is in a timeout',
  ban: 'Your Earnest account has been banned',
};

export function sanctionLetter(to: string, issued: Sanction, all: Sanction[], now: Date): Letter {
  return {
    to,
    subject: SUBJECTS[issued.kind],
    paragraphs: [
      `A moderator has given you a ${issued.kind}.`,
      `The reason:\n${issued.reason}`,
      whereThingsStand(all, now),
      `If you think this is a mistake, sign in and send us an appeal. A person reads every one, and we lift a ${issued.kind} that we got wrong.`,
    ],
    action: link('Appeal this decision', strongest(all, now) ? '/banned' : '/standing'),
  };
}

export function removalLetter(
  to: string,
  { what }: Removed,
  text: string | null,
  reason: string,
): Letter {
  return {
    to,
    subject: 'Something was removed from your Earnest profile',
    paragraphs: [
      `A moderator has removed ${REMOVABLE_NAMES[what]} from your profile. The rest is as you left it.`,
      ...(text ? [`It said:\n${text}`] : []),
      `The reason:\n${reason}`,
      'If you think this is a mistake, sign in and send us an appeal. If we got it wrong, we put it back.',
    ],
    action: link('Appeal this decision', '/standing'),
  };
}

export function heldLetter(to: string, until: Timestamp): Letter {
  return {
    to,
    subject: 'Your Earnest profile is on hold',
    paragraphs: [
      'While a moderator looks at your account, your profile is out of other people’s feeds. This is no sanction, and your matches and chats go on.',
      `The hold ends when they have decided, and by itself at ${utcMinute(until)}.`,
    ],
    action: link('Open Earnest', '/'),
  };
}

export function holdEndedLetter(to: string, isRestricted: boolean): Letter {
  return {
    to,
    subject: 'The hold on your Earnest profile has ended',
    paragraphs: [
      isRestricted
        ? 'A moderator has ended the hold. Your account is still restricted for another reason.'
        : 'A moderator has ended the hold, and your profile can be shown again.',
    ],
    action: link('Open Earnest', '/'),
  };
}

const PUT_BACK =
  'We have looked again, and what we removed goes back on your profile. A photo or video waits until there is room for it, and words that you have since replaced stay as you wrote them last.';

export function liftedLetter(
  to: string,
  lifted: Sanction,
  answer: string | null,
  all: Sanction[],
  now: Date,
): Letter {
  return {
    to,
    subject: `Your ${lifted.removed ? 'removal' : lifted.kind} on Earnest has been lifted`,
    paragraphs: [
      lifted.removed ? PUT_BACK : `We have looked again and lifted your ${lifted.kind}.`,
      ...answerParagraphs(answer),
      whereThingsStand(all, now),
    ],
    action: link('Open Earnest', '/'),
  };
}

export function deniedLetter(
  to: string,
  answer: string | null,
  all: Sanction[],
  now: Date,
): Letter {
  return {
    to,
    subject: 'Your appeal to Earnest was denied',
    paragraphs: [
      'We have read your appeal, and the decision stands.',
      ...answerParagraphs(answer),
      whereThingsStand(all, now),
      'You can appeal again if you have something new to tell us.',
    ],
    action: link('See your account’s standing', strongest(all, now) ? '/banned' : '/standing'),
  };
}

export function profileDeletedLetter(to: string, reason: string | undefined): Letter {
  return {
    to,
    subject: 'Your Earnest profile has been deleted',
    paragraphs: [
      'An admin has deleted your Earnest profile, with its photos, matches and chats. It cannot be brought back.',
      ...(reason ? [`The reason:\n${reason}`] : []),
    ],
    action: link('Open Earnest', '/'),
  };
}

export const logMailFailure = (error: unknown) => logError('moderation mail failed', error);

/** The decision has committed and the site shows the same news, so a failure is only logged. */
export async function tellMember(letter: Letter | undefined): Promise<void> {
  if (!letter) return;
  await sendMail(letter).catch(logMailFailure);
}
