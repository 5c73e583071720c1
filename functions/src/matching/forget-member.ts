import { isDeepStrictEqual } from 'node:util';
import { readInPages } from '../platform/replica/read-in-pages';
import { transact } from '../platform/transact';
import { blankPair, loadPair, type Pair, pairsOf } from './pairs';
import { savePair } from './relations/save-pair';
import { saveParting } from './unmatch';

interface Scope {
  only?: (pair: Pair) => boolean;
  /** Stops the work between two pairs. */
  signal?: AbortSignal;
}

/** One transaction for each pair, so a stopped run leaves none half changed. Says if it got through. */
async function reducePairs(
  memberId: number,
  now: Date,
  reduce: (pair: Pair) => Pair,
  { only, signal }: Scope = {},
): Promise<boolean> {
  for await (const page of readInPages(pairsOf(memberId))) {
    for (const found of page.map((document) => document.data())) {
      if (only?.(found) === false || isDeepStrictEqual(reduce(found), found)) continue;
      if (signal?.aborted) return false;
      await transact(async (transaction) => {
        const before = await loadPair(...found.members, transaction);
        await saveParting(transaction, before, reduce(before), now);
      });
    }
  }
  return true;
}

/**
 * Ends the member's matches and removes the likes and passes in both directions. Delete the profile
 * first, which stops new ones. It can be run again after an interruption.
 *
 * Blocks and unmatches stay, so that deleting a profile is no way back to someone. So does the id
 * of an ended match, so that its chat can be reported.
 */
export function forgetMember(memberId: number, now: Date, scope?: Scope): Promise<boolean> {
  const forget = (pair: Pair) => ({
    ...pair,
    liked_by: [],
    passed_by: [],
    matched: false,
    blocks: pair.blocks.map((block) => (block.by === memberId ? block : { ...block, name: null })),
  });
  return reducePairs(memberId, now, forget, scope);
}

/** For a deleted account, once it can no longer be reported: removes what `forgetMember` keeps. */
export async function purgePairs(memberId: number, now: Date): Promise<void> {
  await reducePairs(memberId, now, (pair) => blankPair(...pair.members));
}

/** For when an ended match is purged: drops its id, and the pair if that was all it held. */
export function forgetMatch(a: number, b: number, matchId: number): Promise<void> {
  return transact(async (transaction) => {
    const before = await loadPair(a, b, transaction);
    if (before.match_id !== matchId || before.matched) return;
    await savePair(transaction, before, { ...before, match_id: null });
  });
}
