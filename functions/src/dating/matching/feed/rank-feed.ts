import type { FeedOrder } from '../../../shared/options';
import { HIDDEN, WITHHELD } from '../../pool/misses';
import { PoolSearch } from '../../pool/pool-search';
import type { PoolTable } from '../../pool/pool-table';
import type { Seeker } from '../../pool/seeker';
import { NO_SLOT } from '../../pool/slots';
import { forEachEntry, idsIn, RELATION, type Relations } from '../relations/relation-list';
import type { Scorer } from '../score/scorer';
import { BestOf } from './best-of';
import { rankStrangers } from './rank-strangers';

type FeedList = 'ideal' | 'liked' | 'liked_outside' | 'passed';

export interface FeedRequest {
  list: FeedList;
  /** Of those in the ideal list who have not liked the viewer. Everyone else goes by score. */
  order?: FeedOrder;
  limit: number;
  offset: number;
}

export interface RankedPage {
  total: number;
  /** In any list but `passed`: the undecided likers who are in nobody's feed. */
  hiddenLikes: number;
  members: { id: number; likedMe: boolean }[];
}

interface Viewer {
  seeker: Seeker;
  scorer: Scorer;
  relations: Relations;
}

/** More than any raw score, so that likers come first without it touching their score. */
const LIKER_LEAD = 2;

/** Whether someone who is undecided or passed on, as the list requires, belongs in it. */
function belongs(list: FeedList, likesMe: boolean, misses: number): boolean {
  if (misses & HIDDEN) return false;
  // Whoever has liked the seeker can be answered, whatever their own filters say by now.
  if (list === 'passed') return likesMe || !(misses & WITHHELD);
  return list === 'liked' || (list === 'ideal') === (misses === 0);
}

export function rankFeed(
  table: PoolTable,
  { seeker, scorer, relations }: Viewer,
  { list, order = 'score', limit, offset }: FeedRequest,
): RankedPage {
  const search = new PoolSearch(table, seeker, new Set(idsIn(relations, RELATION.likesMe)));
  const best = new BestOf(offset + limit);
  const related = [seeker.id];
  let [total, hiddenLikes] = [0, 0];

  const consider = (id: number, relation: number) => {
    related.push(id);
    if (relation & (RELATION.liked | RELATION.closed)) return;
    if (Boolean(relation & RELATION.passed) !== (list === 'passed')) return;
    const slot = table.slotOf(id);
    const likesMe = Boolean(relation & RELATION.likesMe);
    const misses = slot === NO_SLOT ? HIDDEN : search.missesOf(slot);
    if (likesMe && misses & HIDDEN) hiddenLikes++;
    if (!belongs(list, likesMe, misses)) return;
    total++;
    best.offer(id, scorer.rawScore(table, slot, misses) + (likesMe ? LIKER_LEAD : 0));
  };
  forEachEntry(relations, consider);

  let members = best.sorted().map(({ id, key }) => ({ id, likedMe: key >= LIKER_LEAD }));
  if (list === 'ideal') {
    const strangers = search.shortlist(0, related);
    const ids = rankStrangers(table, { seeker, scorer }, strangers, order, offset + limit - total);
    members = members.concat(ids.map((id) => ({ id, likedMe: false })));
    total += strangers.length;
  }
  return { total, hiddenLikes, members: members.slice(offset) };
}
