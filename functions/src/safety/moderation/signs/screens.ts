// What sees a member's words once they are stored, and before the reply.
import type { ScreenMessage } from '../../../dating/chat/send-message';
import type { LikeComment } from '../../../dating/matching/routes';
import type { ScreenProfile } from '../../../members/profiles/routes';
import { comparedTexts } from '../../../members/profiles/text-checks';
import { isLongEnough } from '../../../platform/text-key';
import { FIRST_MESSAGES } from '../../../shared/scam-signs';
import { screenLikeComment, screenMessage, screenProfile } from '../scam-screen';
import { tryTextChecks } from './check-texts';

export const checkProfile: ScreenProfile = async (profile, now) => {
  if (comparedTexts(profile).length > 0) await tryTextChecks(profile.id, now);
  await screenProfile(profile, now);
};

export async function checkLikeComment(like: LikeComment, now: Date): Promise<void> {
  if (isLongEnough(like.comment)) await tryTextChecks(like.from, now);
  await screenLikeComment(like, now);
}

/** A first message that comes later in a chat than this is left to the job. */
export const checkMessage: ScreenMessage = async (message, now) => {
  if (message.seq <= FIRST_MESSAGES && isLongEnough(message.content))
    await tryTextChecks(message.from_user_id, now);
  await screenMessage(message, now);
};
