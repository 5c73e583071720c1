import { profileRef } from '../../members/profiles/profile-store';
import { db, readAll } from '../../platform/firebase';
import { changePairs } from './change-pairs';
import { alreadyMatched } from './decide';
import { withDecisionsSpent } from './decision-limits';
import { withFunnelSteps } from './funnel-steps';
import { decisionOf, type Pair, type PairChange, withDecision } from './pairs';
import type { RelationList } from './relations/relation-list';
import { reviewAfterDecisions } from './review-signals';

async function undoWhere(
  isMeant: (pair: Pair) => boolean,
  viewerId: number,
  otherIds: number[],
  now: Date,
  spend = (list: RelationList) => list,
): Promise<void> {
  // By id, because a transaction may be tried more than once.
  const undone = new Map<number, PairChange>();
  const undo = (before: Pair, otherId: number) => {
    undone.delete(otherId);
    if (!isMeant(before)) return before;
    const after = withDecision(before, viewerId, null);
    undone.set(otherId, { before, after });
    return after;
  };
  const changeOwnList = (list: RelationList, changes: PairChange[]) =>
    withFunnelSteps(spend(list), changes, viewerId, now);
  await changePairs(viewerId, [...new Set(otherIds)], undo, now, { changeOwnList });
  if (undone.size === 0) return;
  const members = await readAll(db, [viewerId, ...undone.keys()].map(profileRef));
  await reviewAfterDecisions([...undone.values()], members, now);
}

/** Takes back a like or a pass, whether or not the other may still be shown. A match stays. */
export function undoDecision(viewerId: number, targetId: number, now: Date): Promise<void> {
  const isDecided = (pair: Pair) => {
    if (pair.matched) throw alreadyMatched();
    return decisionOf(pair, viewerId) !== null;
  };
  return undoWhere(isDecided, viewerId, [targetId], now, (list) =>
    withDecisionsSpent(list, 1, now),
  );
}

/** Takes back only decisions of this kind, and skips a match. The caller counts it against the limit. */
export function undoEach(kind: 'like' | 'pass', viewerId: number, otherIds: number[], now: Date) {
  const isOfKind = (pair: Pair) => !pair.matched && decisionOf(pair, viewerId) === kind;
  return undoWhere(isOfKind, viewerId, otherIds, now);
}
