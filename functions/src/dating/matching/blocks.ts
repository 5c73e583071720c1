// A block is on a person, so it covers every account on their mailbox. The blocker is shown only
// the one that they knew, and learns nothing of the others.
import { Timestamp } from 'firebase-admin/firestore';
import { mailboxHash } from '../../members/auth/address-bans';
import { accountsOn, hasLeft, sameMailboxAccounts } from '../../members/auth/mailboxes';
import { blankProfile } from '../../members/profiles/profile';
import { profileRef } from '../../members/profiles/profile-store';
import { invalid } from '../../platform/errors';
import { db, readAll } from '../../platform/firebase';
import type { BlockedMember } from '../../shared/api/matching';
import { t } from '../../shared/i18n/translate';
import { changePairs } from './change-pairs';
import { blankPair, type Block, otherIn, type Pair, pairRef, sideOf } from './pairs';
import { idsIn, loadRelations, RELATION } from './relations/relation-list';
import { separated } from './unmatch';
import { isShownTo, profileNotFound } from './visibility';

function withBlock(pair: Pair, block: Block): Pair {
  const earlier = pair.blocks.find(({ by }) => by === block.by);
  // One that was made on this very account must outlast one that has only followed here.
  if (earlier && (block.listed_as ?? !earlier.listed_as)) return pair;
  return { ...separated(pair), blocks: [...pair.blocks.filter((each) => each !== earlier), block] };
}

const lifting = (isLifted: (block: Block) => boolean) => (pair: Pair) => ({
  ...pair,
  blocks: pair.blocks.filter((each) => !isLifted(each)),
});

const following = (block: Block, knownId: number): Block => ({
  ...block,
  name: null,
  listed_as: block.listed_as ?? knownId,
});

async function closedPairsOf(memberId: number, wanted: number): Promise<Pair[]> {
  const [relations] = await loadRelations(memberId);
  const refs = idsIn(relations, wanted).map((id) => pairRef(memberId, id));
  return (await readAll(db, refs)).flatMap((pair) => pair ?? []);
}

/** Guests of an event know each other however they hide, and must leave each other's screens. */
export interface FellowGuests {
  find: (
    memberId: number,
    otherId: number,
    now: Date,
  ) => Promise<{ name: string | null } | undefined>;
  part: (memberId: number, otherId: number) => Promise<void>;
}

/** Works on someone who has since paused, left or blocked first, and is never rate-limited. */
export async function block(
  viewerId: number,
  targetId: number,
  guests: FellowGuests,
  now: Date,
): Promise<void> {
  if (viewerId === targetId) throw invalid({ id: t('You cannot block yourself.') });
  const [[stored, viewer = blankProfile(viewerId), target], { living }] = await Promise.all([
    readAll(db, [pairRef(viewerId, targetId), profileRef(viewerId), profileRef(targetId)]),
    sameMailboxAccounts(targetId, now),
  ]);
  // The list must not become a way to read the name of someone the member cannot see.
  const known = target && isShownTo(viewer, target, stored ?? blankPair(viewerId, targetId), now);
  const met = known ? undefined : await guests.find(viewerId, targetId, now);
  if (!stored && !target && !met && !(await hasLeft(targetId, now))) throw profileNotFound();

  const name = known ? target.answers.display_name : (met?.name ?? null);
  const made = { by: viewerId, at: Timestamp.fromDate(now), name };
  await changePairs(
    viewerId,
    [targetId, ...living.filter((id) => id !== viewerId)],
    (pair, id) => withBlock(pair, id === targetId ? made : following(made, targetId)),
    now,
  );
  await guests.part(viewerId, targetId);
}

export async function unblock(viewerId: number, targetId: number, now: Date): Promise<void> {
  const blocked = (await closedPairsOf(viewerId, RELATION.blockedByMe)).map((pair) => ({
    id: otherIn(pair, viewerId),
    ...sideOf(pair, viewerId),
  }));
  const lift = lifting(({ by }) => by === viewerId);
  for (const { id } of blocked.filter(({ otherId }) => otherId === targetId)) {
    // The person stays blocked while the list has another of their accounts.
    const otherAccounts = Object.values(await sameMailboxAccounts(id, now)).flat();
    const kept = blocked.find(
      (each) => each.otherId !== targetId && otherAccounts.includes(each.id),
    );
    const change = (pair: Pair) =>
      kept?.block ? withBlock(lift(pair), following(kept.block, kept.id)) : lift(pair);
    await changePairs(viewerId, [id], change, now);
  }
}

export async function listBlocks(viewerId: number): Promise<BlockedMember[]> {
  const rows = new Map<number, BlockedMember>();
  for (const pair of await closedPairsOf(viewerId, RELATION.blockedByMe)) {
    const { otherId: id, block: own } = sideOf(pair, viewerId);
    if (!own || (own.listed_as && rows.has(id))) continue;
    rows.set(id, { id, display_name: own.name, blocked_at: own.at.toDate().toISOString() });
  }
  return [...rows.values()].sort((a, b) => b.blocked_at.localeCompare(a.blocked_at));
}

/** Before a member is first shown anyone, and after a change of address: takes over the blocks and unmatches of their other accounts. */
export async function inheritBlocks(memberId: number, now: Date): Promise<void> {
  const { living, erased } = await sameMailboxAccounts(memberId, now);
  for (const otherAccountId of [...living, ...erased]) {
    const closed = await closedPairsOf(otherAccountId, RELATION.closed);
    const byOther = new Map(closed.map((pair) => [otherIn(pair, otherAccountId), pair]));
    byOther.delete(memberId);
    const inherit = (pair: Pair, otherId: number) => {
      const earlier = byOther.get(otherId);
      const theirs = earlier?.blocks.find(({ by }) => by === otherId);
      const blocked = theirs ? withBlock(pair, following(theirs, otherAccountId)) : pair;
      // A match that this account already has was agreed to, whatever became of the other's.
      return earlier?.unmatched && !pair.matched
        ? { ...separated(blocked), unmatched: true }
        : blocked;
    };
    await changePairs(memberId, [...byOther.keys()], inherit, now);
  }
}

/** Lifts the blocks that a member took over from these accounts, which have turned out to be another's. */
async function releaseBlocks(memberId: number, fromIds: number[], now: Date): Promise<void> {
  if (fromIds.length === 0) return;
  const isTakenOver = ({ by, listed_as }: Block) =>
    by !== memberId && fromIds.some((id) => id === listed_as);
  const ids = (await closedPairsOf(memberId, RELATION.closed))
    .filter(({ blocks }) => blocks.some(isTakenOver))
    .map((pair) => otherIn(pair, memberId));
  await changePairs(memberId, ids, lifting(isTakenOver), now);
}

/** After a change of address, the accounts that now share a mailbox share its blocks, and those that no longer do are parted. */
export async function settleBlocks({ from, to }: { from: string; to: string }, now: Date) {
  const [left, joined] = await Promise.all([
    accountsOn(mailboxHash(from), now),
    accountsOn(mailboxHash(to), now),
  ]);
  const parted = left.reportable.filter((id) => !joined.reportable.includes(id));
  for (const id of joined.reportable) await releaseBlocks(id, parted, now);
  for (const id of joined.living) await inheritBlocks(id, now);
}
