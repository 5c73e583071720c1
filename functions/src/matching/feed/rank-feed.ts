import type { PoolTable } from '../pool/pool-table';
import { ABSENT, scan, WITHHELD } from '../pool/scan';
import type { Seeker } from '../pool/seeker';
import { NO_SLOT } from '../pool/slots';
import { type Chunk, forEachEntry, RELATION } from '../relations/chunks';
import type { Scorer } from '../score/scorer';
import { BestOf } from './best-of';

export type FeedList = 'ideal' | 'liked' | 'liked_outside' | 'passed';

export interface FeedRequest {
  list: FeedList;
  limit: number;
  offset: number;
}

export interface RankedPage {
  total: number;
  members: { id: number; likedMe: boolean }[];
}

/** More than any merit, so that likers come first without it touching their score. */
const LIKER_LEAD = 2;

/** Whether someone with whom the seeker has a relation belongs in a list. */
function belongs(list: FeedList, relation: number, misses: number): boolean {
  if (misses & ABSENT || relation & RELATION.settled) return false;
  const likesMe = (relation & RELATION.likesMe) !== 0;
  // Whoever has liked the seeker can be answered, whatever their own filters say by now.
  if (relation & RELATION.passed) return list === 'passed' && (likesMe || !(misses & WITHHELD));
  if (list === 'ideal') return misses === 0;
  return likesMe && (list === 'liked' || (list === 'liked_outside' && misses !== 0));
}

function rankStrangers(table: PoolTable, scorer: Scorer, misses: Int32Array, best: BestOf): number {
  let total = 0;
  for (let slot = 0; slot < misses.length; slot++) {
    if (misses[slot] !== 0) continue;
    total++;
    if (scorer.bestCase(table, slot) < best.threshold) continue;
    best.offer(table.idAt(slot), scorer.merit(table, slot, 0));
  }
  return total;
}

/** `chunks` are the seeker's, with the blocks first. */
export function rankFeed(
  table: PoolTable,
  { seeker, scorer, chunks }: { seeker: Seeker; scorer: Scorer; chunks: (Chunk | undefined)[] },
  { list, limit, offset }: FeedRequest,
): RankedPage {
  const misses = scan(table, seeker);
  const best = new BestOf(offset + limit);
  let total = 0;

  const takeOut = (id: number, relation: number) => {
    const slot = table.slotOf(id);
    if (slot === NO_SLOT) return;
    const missed = misses[slot]!;
    misses[slot] = ABSENT;
    if (relation & RELATION.blocked || !belongs(list, relation, missed)) return;
    total++;
    const merit = scorer.merit(table, slot, missed);
    best.offer(id, merit + (relation & RELATION.likesMe ? LIKER_LEAD : 0));
  };
  takeOut(seeker.id, RELATION.settled);
  for (const chunk of chunks) forEachEntry(chunk, takeOut);
  if (list === 'ideal') total += rankStrangers(table, scorer, misses, best);

  const page = best.sorted().slice(offset);
  return { total, members: page.map(({ id, key }) => ({ id, likedMe: key >= LIKER_LEAD })) };
}
