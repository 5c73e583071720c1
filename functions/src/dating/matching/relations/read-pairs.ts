import type { Transaction } from 'firebase-admin/firestore';
import { readAll } from '../../../platform/firebase';
import { blankPair, otherIn, type Pair, pairRef, soleLiker } from '../pairs';
import { ListEdit } from './list-edit';

/** Adds what only the two members' lists hold. */
function completed(stored: Pair, lists: ListEdit): Pair {
  const passers = stored.members.filter((id) => lists.of(id).passes?.includes(otherIn(stored, id)));
  const liker = soleLiker(stored);
  const announce_at = liker && lists.of(otherIn(stored, liker)).unannounced?.[liker];
  return {
    ...stored,
    passed_by: [...stored.passed_by, ...passers],
    ...(announce_at && { announce_at }),
  };
}

/** Whole pairs, which is how anything that will change them must read them, and their members' lists. */
export async function readPairs(transaction: Transaction, couples: [number, number][]) {
  const [stored, lists] = await Promise.all([
    readAll(
      transaction,
      couples.map(([a, b]) => pairRef(a, b)),
    ),
    ListEdit.read(transaction, couples.flat()),
  ]);
  const pairs = couples.map(([a, b], index) => completed(stored[index] ?? blankPair(a, b), lists));
  return { pairs, lists };
}
