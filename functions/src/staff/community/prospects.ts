import pMap from 'p-map';
import { loadViewer } from '../../dating/matching/feed/load-feed';
import { rankFeed } from '../../dating/matching/feed/rank-feed';
import { idsIn, idsWhere, RELATION } from '../../dating/matching/relations/relation-list';
import type { PoolTable } from '../../dating/pool/pool-table';
import type { ActiveMember } from './active-members';
import { shownShare } from './figures';

/** Each costs a feed's reads and a search. A share of so many is off by at most 7 points, 19 times in 20. */
const MOST_SAMPLED = 200;
const AT_ONCE = 10;

const MUTUAL = RELATION.liked | RELATION.likesMe;
const isMatch = (bits: number) => (bits & (MUTUAL | RELATION.closed)) === MUTUAL;

async function prospectsOf(id: number, table: PoolTable, now: Date) {
  const { viewpoint, relations } = await loadViewer(id, now, () => Promise.resolve(table));
  const request = { list: 'ideal', limit: 1, offset: 0 } as const;
  return {
    empty_feed: rankFeed(table, { ...viewpoint, relations }, request).total === 0,
    no_likes: idsIn(relations, RELATION.likesMe).length === 0,
    matched: idsWhere(relations, isMatch).length > 0,
  };
}

/** How members are faring. It marks no like as seen, and records no visit. */
export async function loadProspects(members: ActiveMember[], table: PoolTable, now: Date) {
  // Ids are random, so the lowest are a fair sample, and one that a reload does not change.
  const ids = Float64Array.from(members, ({ id }) => id).sort();
  const sample = await pMap(ids.subarray(0, MOST_SAMPLED), (id) => prospectsOf(id, table, now), {
    concurrency: AT_ONCE,
  });
  const shareWith = (fact: keyof (typeof sample)[number]) =>
    shownShare(sample.filter((each) => each[fact]).length, sample.length);
  return {
    sampled: sample.length < members.length,
    empty_feed: shareWith('empty_feed'),
    no_likes: shareWith('no_likes'),
    matched: shareWith('matched'),
  };
}
