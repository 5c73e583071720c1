// Most decisions are passes, so a pass is stored in the member's own relation list alone.
import { profileRef } from '../../members/profiles/profile-store';
import { readAll } from '../../platform/firebase';
import { signalLikeChange } from '../chat/chat-store';
import { changePairs, PAIRS_PER_TRANSACTION } from './change-pairs';
import { requireRoomFor, withDecisionsSpent } from './decision-limits';
import { withFunnelSteps } from './funnel-steps';
import { withoutAnnouncements } from './like-announcements';
import { awaitedIn, blankPair, decisionOf, otherIn, type Pair, withDecision } from './pairs';
import { ListEdit, transactOnLists } from './relations/list-edit';
import { bitsIn, RELATION, type RelationList, withEntry } from './relations/relation-list';
import { reviewAfterDecisions } from './review-signals';
import { isShownTo } from './visibility';

/** Firestore indexes at most 40,000 values of a document, and long arrays are slow to decode. */
export const MOST_PASSES_IN_LIST = 10_000;

/** As much of their pair as a pass depends on. Undefined if the viewer has liked them, or either is shut out. */
function openPair(list: RelationList, viewerId: number, otherId: number): Pair | undefined {
  const bits = bitsIn(list, otherId);
  if (bits & (RELATION.liked | RELATION.closed)) return undefined;
  return {
    ...blankPair(viewerId, otherId),
    liked_by: bits & RELATION.likesMe ? [otherId] : [],
    passed_by: bits & RELATION.passed ? [viewerId] : [],
  };
}

function withPasses(list: RelationList, ids: number[]): RelationList {
  let next: RelationList = { ...list, passes: [...(list.passes ?? []), ...ids] };
  for (const id of ids) {
    requireRoomFor(next, id);
    next = withEntry(next, id, bitsIn(next, id) | RELATION.passed);
  }
  return withoutAnnouncements(next, ids);
}

/** Saving a pair moves its passes into it. */
async function moveOldestPasses(viewerId: number, { passes = [] }: RelationList, now: Date) {
  if (passes.length <= MOST_PASSES_IN_LIST) return;
  const oldest = passes.slice(0, PAIRS_PER_TRANSACTION);
  await changePairs(viewerId, oldest, (pair) => pair, now, { savesUnchanged: true });
}

/**
 * Passes on all of them or on none, and returns who is now passed on. The ids may come from an old
 * tab, so a like stays. Someone who may not be shown is skipped, as an unknown id is. A page that
 * `isAware` has already taken a liker off its badge.
 */
export async function passOn(viewerId: number, given: number[], now: Date, isAware = false) {
  const ids = [...new Set(given)].filter((id) => id !== viewerId);

  const { passed, changes, members, lists } = await transactOnLists(
    [viewerId],
    async (transaction) => {
      const [members, lists] = await Promise.all([
        readAll(transaction, [viewerId, ...ids].map(profileRef)),
        ListEdit.read(transaction, [viewerId]),
      ]);
      const [viewer, ...targets] = members;
      const passable = targets.flatMap((target) => {
        const pair = target && openPair(lists.of(viewerId), viewerId, target.id);
        return viewer && pair && isShownTo(viewer, target, pair, now) ? pair : [];
      });
      const fresh = passable.filter((pair) => decisionOf(pair, viewerId) === null);
      const changes = fresh.map((before) => ({
        before,
        after: withDecision(before, viewerId, 'pass'),
      }));
      const idsOf = (pairs: Pair[]) => pairs.map((pair) => otherIn(pair, viewerId));
      if (fresh.length > 0) {
        lists.change(viewerId, (list) => withDecisionsSpent(list, fresh.length, now));
        lists.change(viewerId, (list) => withFunnelSteps(list, changes, viewerId, now));
        lists.change(viewerId, (list) => withPasses(list, idsOf(fresh)));
        lists.write();
      }
      if (!isAware && fresh.some(awaitedIn)) signalLikeChange(transaction, viewerId);
      return { passed: idsOf(passable), changes, members, lists };
    },
  );
  await reviewAfterDecisions(changes, members, now, lists);
  await moveOldestPasses(viewerId, lists.of(viewerId), now);
  return passed;
}
