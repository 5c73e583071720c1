import type { Transaction } from 'firebase-admin/firestore';
import { prepareEndMatch } from '../chat/match-lifecycle';
import { notFound } from '../platform/errors';
import { transact } from '../platform/transact';
import { loadPair, type Pair } from './pairs';
import { savePair } from './relations/save-pair';

/** The pair with its match, if it has one, ended for good. */
export function separated(pair: Pair): Pair {
  return pair.matched ? { ...pair, liked_by: [], matched: false, unmatched: true } : pair;
}

/** Stores a pair that is no longer matched, ending the chat if it had one. Read all else first. */
export async function saveParting(transaction: Transaction, before: Pair, after: Pair, now: Date) {
  const matchId = before.matched ? before.match_id : null;
  const endMatch = matchId === null ? null : await prepareEndMatch(transaction, matchId, now);
  await savePair(transaction, before, after);
  endMatch?.();
}

export function unmatch(viewerId: number, targetId: number, now: Date): Promise<void> {
  return transact(async (transaction) => {
    const before = await loadPair(viewerId, targetId, transaction);
    if (before.match_id === null && !before.unmatched) {
      throw notFound('You have no match with this member.');
    }
    if (before.matched) await saveParting(transaction, before, separated(before), now);
  });
}
