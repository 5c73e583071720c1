import { Timestamp } from 'firebase-admin/firestore';
import { profileRef } from '../../../1-members/profiles/profile-store';
import type { StoredMessage } from '../../../2-dating/chat/chat-store';
import type { LikeComment } from '../../../2-dating/matching/routes';
import { collection } from '../../../platform/firebase';
import { derivedId, sha256 } from '../../../platform/ids';
import { logError } from '../../../platform/log';
import { transact } from '../../../platform/transact';
import { DAY_MS } from '../../../shared/limits';
import { collectEvidence, type Exhibits } from '../flags/collect-evidence';
import { flagRef, raiseFlag } from '../flags/flag-store';
import { paymentSign, scriptOf } from './scam-signs';

/** Only this many messages at the start of a chat are screened. */
const FIRST_MESSAGES = 10;
const SAME_TEXT_RECIPIENTS = 5;

/** Who got one text from one sender within a day. The id holds a hash, and the text is not kept. */
export const repeatedTexts = collection<{ recipients: number[]; expires_at: Timestamp }>('openers');

/** Something that one member has said to another. */
interface Said {
  from: number;
  to: number;
  text: string;
  /** Starts the flag's reason. */
  what: string;
  /** The same for a retry, which then cannot raise a flag that has been dismissed. */
  key: string;
  exhibits: Omit<Exhibits, 'profile' | 'media'>;
}

/** True for the one message that takes its text to too many people. */
async function reachesTooMany({ from, to, text }: Said, now: Date): Promise<boolean> {
  const script = scriptOf(text);
  if (script === null) return false;
  const ref = repeatedTexts.doc(`${from}_${sha256(script)}`);
  return transact(async (transaction) => {
    const stored = (await transaction.get(ref)).data();
    const { recipients, expires_at } =
      stored && stored.expires_at.toMillis() > now.getTime()
        ? stored
        : { recipients: [], expires_at: Timestamp.fromMillis(now.getTime() + DAY_MS) };
    if (recipients.length >= SAME_TEXT_RECIPIENTS) return false;
    if (recipients.includes(to)) return false;
    transaction.set(ref, { recipients: [...recipients, to], expires_at });
    return recipients.length + 1 === SAME_TEXT_RECIPIENTS;
  });
}

async function flag({ from: senderId, what, key, exhibits }: Said, sign: string, now: Date) {
  const id = derivedId(`scam/${key}`);
  const profile = (await profileRef(senderId).get()).data();
  const evidence = await collectEvidence(id, { ...exhibits, profile, media: [] }, now);
  await transact(async (transaction) => {
    if ((await transaction.get(flagRef(id))).exists) return;
    const about = {
      id,
      type: 'message',
      reported_id: senderId,
      known_as: null,
      reporter_id: null,
    } as const;
    const reason = `Possible scam: ${what} ${sign}.`;
    const open_key = sha256(`scam/${senderId}/${sign}`);
    await raiseFlag(transaction, { ...about, reason, open_key }, evidence, now);
  });
}

/** Raises a flag for a person to judge, and never a sanction. It cannot fail the request. */
async function screen(said: Said, now: Date): Promise<void> {
  const sameText = `went to ${SAME_TEXT_RECIPIENTS} people in a day, word for word`;
  try {
    const sign = paymentSign(said.text) ?? ((await reachesTooMany(said, now)) ? sameText : null);
    if (sign) await flag(said, sign, now);
  } catch (error) {
    logError('the scam screen failed', error);
  }
}

export async function screenMessage(message: StoredMessage, now: Date): Promise<void> {
  if (message.seq > FIRST_MESSAGES) return;
  const { match_id: matchId, from_user_id: from, to_user_id: to, content: text } = message;
  const exhibits = { matchId, message, likeComment: null };
  await screen(
    { from, to, text, what: 'an early message', key: `${matchId}/${message.id}`, exhibits },
    now,
  );
}

export function screenLikeComment({ from, to, comment: text }: LikeComment, now: Date) {
  const exhibits = { matchId: null, message: null, likeComment: text };
  const key = `like/${from}/${to}/${sha256(text)}`;
  return screen({ from, to, text, what: 'a like’s comment', key, exhibits }, now);
}
