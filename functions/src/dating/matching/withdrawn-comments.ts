// A like's comment that its receiver no longer sees. It is kept so that it can still be reported.
import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { collection } from '../../platform/firebase';
import { sha256 } from '../../platform/ids';
import { workThrough } from '../../platform/work-through';
import { ENDED_CHAT_KEPT_MS } from '../../shared/moderation';
import { noteBy, otherIn, type Pair, type PairChange } from './pairs';

const COMMENTS_PER_RUN = 500;
/** Evidence is one document, which must hold these even from someone who sends a flood. */
const QUOTED = { comments: 1000, characters: 100_000 };

interface WithdrawnComment {
  from_user_id: number;
  to_user_id: number;
  comment: string;
  purge_at: Timestamp;
}

const withdrawnComments = collection<WithdrawnComment>('withdrawnComments');
export const withdrawnCommentsBy = (memberId: number) =>
  withdrawnComments.where('from_user_id', '==', memberId);
export const withdrawnCommentsTo = (memberId: number) =>
  withdrawnComments.where('to_user_id', '==', memberId);

/** Keeps the comment that this change drops, unless a match has taken it into the chat. */
export function keepWithdrawnComment(
  transaction: Transaction,
  { before, after }: PairChange,
  now: Date,
): void {
  if (!before.note || after.matched) return;
  const { by, comment } = before.note;
  if (!comment || noteBy(after, by)?.comment === comment) return;
  const to = otherIn(before, by);
  transaction.set(withdrawnComments.doc(`${by}_${to}_${sha256(comment)}`), {
    from_user_id: by,
    to_user_id: to,
    comment,
    purge_at: Timestamp.fromMillis(now.getTime() + ENDED_CHAT_KEPT_MS),
  });
}

/** All that one of the pair has sent the other with a like and is still kept, oldest first. */
export async function reportableComments(pair: Pair, fromId: number, now: Date) {
  const { docs } = await withdrawnCommentsBy(fromId)
    .where('to_user_id', '==', otherIn(pair, fromId))
    .limit(QUOTED.comments)
    .get();
  const earlier = docs
    .map((found) => found.data())
    .filter(({ purge_at }) => now.getTime() < purge_at.toMillis())
    .sort((a, b) => a.purge_at.toMillis() - b.purge_at.toMillis())
    .map(({ comment }) => comment);
  const current = noteBy(pair, fromId)?.comment;
  let room = QUOTED.characters;
  const quoted = earlier.filter((text) => text !== current && (room -= text.length) >= 0);
  return current ? [...quoted, current] : quoted;
}

export async function purgeWithdrawnComments(now: Date): Promise<void> {
  const due = withdrawnComments.where('purge_at', '<=', Timestamp.fromDate(now));
  const { docs } = await due.limit(COMMENTS_PER_RUN).select().get();
  await workThrough(docs, async ({ ref }) => void (await ref.delete()));
}
