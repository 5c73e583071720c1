import type { Transaction } from 'firebase-admin/firestore';
import { readAll } from '../../platform/firebase';
import { decisionOf, otherIn, type Pair, pairRef } from '../pairs';
import { blocksChunkRef, decisionsChunkRef, RELATION, withEntry } from './chunks';

function decisionBits(pair: Pair, memberId: number): number {
  const decision = decisionOf(pair, memberId);
  if (pair.unmatched || decision === 'like') return RELATION.settled;
  const likesMe = decisionOf(pair, otherIn(pair, memberId)) === 'like';
  return (decision === 'pass' ? RELATION.passed : 0) | (likesMe ? RELATION.likesMe : 0);
}

function blockBits({ blocks }: Pair, memberId: number): number {
  if (blocks.length === 0) return 0;
  return RELATION.blocked | (blocks.some(({ by }) => by === memberId) ? RELATION.blockedByMe : 0);
}

/** Reads the chunks that a change of a pair touches, and returns the function that writes them. */
export async function prepareChunks(transaction: Transaction, before: Pair, after: Pair) {
  const changes = before.members.flatMap((memberId) => {
    const otherId = otherIn(before, memberId);
    return [
      { ref: decisionsChunkRef(memberId, otherId), bitsOf: decisionBits },
      { ref: blocksChunkRef(memberId), bitsOf: blockBits },
    ]
      .filter(({ bitsOf }) => bitsOf(before, memberId) !== bitsOf(after, memberId))
      .map(({ ref, bitsOf }) => ({ ref, otherId, bits: bitsOf(after, memberId) }));
  });
  const chunks = await readAll(
    transaction,
    changes.map(({ ref }) => ref),
  );
  return () => {
    for (const [index, { ref, otherId, bits }] of changes.entries()) {
      const chunk = withEntry(chunks[index], otherId, bits);
      if (chunk.entries.length > 0) transaction.set(ref, chunk);
      else transaction.delete(ref);
    }
  };
}

export const relationBits = (pair: Pair, memberId: number) =>
  decisionBits(pair, memberId) | blockBits(pair, memberId);

/** Whether the pair still affects what either member is shown. */
const isLive = (pair: Pair) => pair.members.some((id) => relationBits(pair, id));

export function writePair(transaction: Transaction, pair: Pair): void {
  const ref = pairRef(...pair.members);
  if (isLive(pair) || pair.match_id !== null) transaction.set(ref, pair);
  else transaction.delete(ref);
}

/** Stores a pair with its chunks. Make the transaction's other reads first. */
export async function savePair(transaction: Transaction, before: Pair, after: Pair) {
  const writeChunks = await prepareChunks(transaction, before, after);
  writeChunks();
  writePair(transaction, after);
}
