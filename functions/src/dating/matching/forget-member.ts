import { isDeepStrictEqual } from 'node:util';
import type { Query } from 'firebase-admin/firestore';
import { readInPages } from '../../platform/read-in-pages';
import { conversationsOf } from '../chat/chat-store';
import { changePairs, PAIRS_PER_TRANSACTION } from './change-pairs';
import { blankPair, leftBy, otherIn, type Pair, pairsOf } from './pairs';

/** Each walk says whether it got through before `signal`, and can be run again if it did not. */
function reducer(memberId: number, reduce: (pair: Pair) => Pair, now: Date, signal?: AbortSignal) {
  async function walk<T>(query: Query<T>, otherIdOf: (found: T) => number | null) {
    for await (const page of readInPages(query)) {
      const otherIds = page.flatMap((found) => otherIdOf(found.data()) ?? []);
      while (otherIds.length > 0) {
        if (signal?.aborted) return false;
        await changePairs(memberId, otherIds.splice(0, PAIRS_PER_TRANSACTION), reduce, now);
      }
    }
    return true;
  }
  return {
    chats: () =>
      walk(conversationsOf(memberId).orderBy('updated_at', 'desc'), (chat) => chat.partner_id),
    pairs: () =>
      walk(pairsOf(memberId), (pair) =>
        isDeepStrictEqual(reduce(pair), pair) ? null : otherIn(pair, memberId),
      ),
  };
}

/**
 * Ends the member's matches, the liveliest first, and then removes the likes and passes in both
 * directions. Delete the profile before, which stops new ones.
 */
export async function forgetMember(memberId: number, now: Date, signal?: AbortSignal) {
  const walk = reducer(memberId, (pair) => leftBy(pair, memberId), now, signal);
  return (await walk.chats()) && walk.pairs();
}

/** For a deleted account, once it can no longer be reported: removes what `forgetMember` keeps. */
export function purgePairs(memberId: number, now: Date, signal?: AbortSignal): Promise<boolean> {
  return reducer(memberId, (pair) => blankPair(...pair.members), now, signal).pairs();
}

/** For when an ended match is purged: drops its id, and the pair if that was all it held. */
export function forgetMatch(a: number, b: number, matchId: number, now: Date): Promise<void> {
  const forget = (pair: Pair) =>
    pair.match_id === matchId && !pair.matched ? { ...pair, match_id: null } : pair;
  return changePairs(a, [b], forget, now);
}
