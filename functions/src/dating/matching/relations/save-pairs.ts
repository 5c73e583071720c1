import { Timestamp } from 'firebase-admin/firestore';
import { signalLikeChange } from '../../chat/chat-store';
import { withAnnouncement } from '../like-announcements';
import {
  awaitedIn,
  decisionOf,
  isClosed,
  noteBy,
  otherIn,
  type Pair,
  type PairChange,
  pairRef,
  withoutLapsed,
  withSentLike,
} from '../pairs';
import { keepWithdrawnComment } from '../withdrawn-comments';
import type { ListEdit } from './list-edit';
import { recordParting } from './partings';
import { RELATION, type RelationList, withEntry } from './relation-list';
import { tallyLabels } from './tallies';

/** The member's entry for the other. */
export function relationBits(pair: Pair, memberId: number): number {
  const [decision, otherId] = [decisionOf(pair, memberId), otherIn(pair, memberId)];
  const note = noteBy(withoutLapsed(pair), otherId);
  return (
    (decision === 'like' ? RELATION.liked : 0) |
    (decision === 'pass' ? RELATION.passed : 0) |
    (decisionOf(pair, otherId) === 'like' ? RELATION.likesMe : 0) |
    (isClosed(pair) ? RELATION.closed : 0) |
    (pair.blocks.some(({ by }) => by === memberId) ? RELATION.blockedByMe : 0) |
    (note ? RELATION.noted : 0) |
    (note?.comment ? RELATION.commented : 0)
  );
}

/** The member's list, in step with a pair that is being stored with all its passes. */
export function withPair({ passes, ...list }: RelationList, pair: Pair, memberId: number) {
  const otherId = otherIn(pair, memberId);
  const left = passes?.filter((id) => id !== otherId) ?? [];
  const kept = { ...list, ...(left.length > 0 && { passes: left }) };
  const due = awaitedIn(pair) === memberId ? pair.announce_at : undefined;
  return withAnnouncement(withEntry(kept, otherId, relationBits(pair, memberId)), otherId, due);
}

/** Whether the pair still affects what either member is shown or told. */
const isLive = (pair: Pair) =>
  pair.announced !== undefined || pair.members.some((id) => relationBits(pair, id));

/**
 * Writes pairs that `readPairs` gave, and the lists. Each member's inbox is written once, however many
 * of the pairs are theirs. It leaves out that of `awareId`, whose page has already made the change.
 */
export function savePairs(lists: ListEdit, changes: PairChange[], now: Date, awareId?: number) {
  const { transaction } = lists;
  const signalled = new Set<number | undefined>();
  for (const { before, after } of changes) {
    const pair = withSentLike(withoutLapsed(after), Timestamp.fromDate(now));
    keepWithdrawnComment(transaction, { before, after: pair }, now);
    recordParting(transaction, { before, after: pair }, now);
    const [was, is] = [awaitedIn(before), awaitedIn(pair)];
    if (was !== is) signalled.add(was).add(is);
    for (const id of pair.members) lists.change(id, (list) => withPair(list, pair, id));
    const { announce_at, ...stored } = pair;
    const ref = pairRef(...pair.members);
    if (isLive(pair) || pair.match_id !== null)
      transaction.set(ref, { ...stored, tallied: tallyLabels(pair) });
    else transaction.delete(ref);
  }
  lists.write();
  signalled.delete(awareId);
  for (const memberId of signalled) if (memberId) signalLikeChange(transaction, memberId);
}
