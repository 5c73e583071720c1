import { Timestamp } from 'firebase-admin/firestore';
import { invalid } from '../platform/errors';
import { db, readAll } from '../platform/firebase';
import { transact } from '../platform/transact';
import { blankProfile } from '../profiles/profile';
import { profileRef } from '../profiles/profile-store';
import type { BlockedMember } from '../shared/api/matching';
import { blankPair, loadPair, otherIn, pairRef } from './pairs';
import { blocksChunkRef, idsIn, RELATION } from './relations/chunks';
import { savePair } from './relations/save-pair';
import { saveParting, separated } from './unmatch';
import { isShownTo, profileNotFound } from './visibility';

/** Works on someone who has since paused, left or blocked first, and is never rate-limited. */
export async function block(viewerId: number, targetId: number, now: Date): Promise<void> {
  if (viewerId === targetId) throw invalid({ id: 'You cannot block yourself.' });
  return transact(async (transaction) => {
    const [stored, viewer = blankProfile(viewerId), target] = await readAll(transaction, [
      pairRef(viewerId, targetId),
      profileRef(viewerId),
      profileRef(targetId),
    ]);
    if (!stored && !target) throw profileNotFound();
    const before = stored ?? blankPair(viewerId, targetId);
    if (before.blocks.some(({ by }) => by === viewerId)) return;

    // The list must not become a way to read the name of someone the member cannot see.
    const known = target && isShownTo(viewer, target, before, now);
    const name = known ? target.answers.display_name : null;
    const blocks = [...before.blocks, { by: viewerId, at: Timestamp.fromDate(now), name }];
    await saveParting(transaction, before, { ...separated(before), blocks }, now);
  });
}

export function unblock(viewerId: number, targetId: number): Promise<void> {
  return transact(async (transaction) => {
    const before = await loadPair(viewerId, targetId, transaction);
    const blocks = before.blocks.filter(({ by }) => by !== viewerId);
    if (blocks.length < before.blocks.length) {
      await savePair(transaction, before, { ...before, blocks });
    }
  });
}

export async function listBlocks(viewerId: number): Promise<BlockedMember[]> {
  const ids = idsIn((await blocksChunkRef(viewerId).get()).data(), RELATION.blockedByMe);
  const found = await readAll(
    db,
    ids.map((id) => pairRef(viewerId, id)),
  );
  return found
    .flatMap((pair) => {
      const own = pair?.blocks.find(({ by }) => by === viewerId);
      if (!pair || !own) return [];
      const blocked_at = own.at.toDate().toISOString();
      return [{ id: otherIn(pair, viewerId), display_name: own.name, blocked_at }];
    })
    .sort((a, b) => b.blocked_at.localeCompare(a.blocked_at));
}
