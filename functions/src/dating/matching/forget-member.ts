import { isDeepStrictEqual } from 'node:util';
import type { Query, QueryDocumentSnapshot } from 'firebase-admin/firestore';
import { readInPages } from '../../platform/read-in-pages';
import { conversationsOf } from '../chat/chat-store';
import { changePairs, PAIRS_PER_TRANSACTION } from './change-pairs';
import { blankPair, leftBy, otherIn, type Pair, pairsOf } from './pairs';
import { changeList } from './relations/list-edit';
import {
  forEachEntry,
  listsPassingOn,
  packEntries,
  RELATION,
  type RelationList,
} from './relations/relation-list';

/** Each walk says whether it got through before `signal`, and can be run again if it did not. */
function reducer(memberId: number, reduce: (pair: Pair) => Pair, now: Date, signal?: AbortSignal) {
  async function walk<T>(
    query: Query<T>,
    otherIdOf: (found: QueryDocumentSnapshot<T>) => number | null,
  ) {
    for await (const page of readInPages(query)) {
      const otherIds = page.flatMap((found) => otherIdOf(found) ?? []);
      while (otherIds.length > 0) {
        if (signal?.aborted) return false;
        await changePairs(memberId, otherIds.splice(0, PAIRS_PER_TRANSACTION), reduce, now);
      }
    }
    return true;
  }
  return {
    chats: () =>
      walk(
        conversationsOf(memberId).orderBy('updated_at', 'desc'),
        (chat) => chat.data().partner_id,
      ),
    passers: () => walk(listsPassingOn(memberId).select(), ({ id }) => Number(id)),
    pairs: () =>
      walk(pairsOf(memberId), (found) => {
        const pair = found.data();
        return isDeepStrictEqual(reduce(pair), pair) ? null : otherIn(pair, memberId);
      }),
  };
}

function withoutOwnPasses({ passes, ...list }: RelationList): RelationList {
  const passed = new Set(passes);
  const left: [number, number][] = [];
  forEachEntry(list, (id, bits) =>
    left.push([id, passed.has(id) ? bits & ~RELATION.passed : bits]),
  );
  return { ...list, entries: packEntries(left) };
}

/**
 * Ends the member's matches, the liveliest first, and then removes the likes and passes in both
 * directions. Delete the profile before, which stops new ones.
 */
export async function forgetMember(memberId: number, now: Date, signal?: AbortSignal) {
  const walk = reducer(memberId, (pair) => leftBy(pair, memberId), now, signal);
  await changeList(memberId, withoutOwnPasses);
  // Pairs come last, because a pass can move from a list into its pair meanwhile.
  return (await walk.chats()) && (await walk.passers()) && walk.pairs();
}

/** The counts outlast a profile, or deleting it would be a way round the limit. */
export const forgetCounts = (memberId: number) =>
  changeList(memberId, ({ quota, funnel, quiet_until, ...list }) => list);

/** For a deleted account, once it can no longer be reported: removes what `forgetMember` keeps. */
export async function purgePairs(memberId: number, now: Date, signal?: AbortSignal) {
  await forgetCounts(memberId);
  return reducer(memberId, (pair) => blankPair(...pair.members), now, signal).pairs();
}

/** For when an ended match is purged: drops its id, and the pair if that was all it held. */
export function forgetMatch(a: number, b: number, matchId: number, now: Date): Promise<void> {
  const forget = (pair: Pair) =>
    pair.match_id === matchId && !pair.matched ? { ...pair, match_id: null } : pair;
  return changePairs(a, [b], forget, now);
}
