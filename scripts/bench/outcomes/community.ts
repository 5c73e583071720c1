// A community in memory that decides, bands and ranks with the server's own code.
import { viewpointOf } from '../../../functions/src/dating/matching/feed/candidate-view';
import { rankFeed } from '../../../functions/src/dating/matching/feed/rank-feed';
import {
  blankPair,
  decisionOf,
  type Pair,
  withDecision,
} from '../../../functions/src/dating/matching/pairs';
import {
  EMPTY_LIST,
  RELATION,
  type RelationList,
  withEntry,
} from '../../../functions/src/dating/matching/relations/relation-list';
import { relationBits } from '../../../functions/src/dating/matching/relations/save-pairs';
import { addTallies, tallyChange } from '../../../functions/src/dating/matching/relations/tallies';
import { reviewDue } from '../../../functions/src/dating/matching/review-signals';
import type { Scorer } from '../../../functions/src/dating/matching/score/scorer';
import { PoolTable } from '../../../functions/src/dating/pool/pool-table';
import { Seeker } from '../../../functions/src/dating/pool/seeker';
import {
  EMPTY_TALLY,
  type RankingSignals,
  revisedQueue,
  revisedSignals,
} from '../../../functions/src/dating/ranking/ranking-signals';
import { encodeRow } from '../../../functions/src/members/profiles/pool-row';
import { daysAway, type Profile, visited } from '../../../functions/src/members/profiles/profile';
import type { Chance } from './chance';

export const ORDERS = ['score', 'shuffle', 'recommended'] as const;
export type Order = (typeof ORDERS)[number];

const scorers = new WeakMap<Profile['answers'], Scorer>();

/** Making one costs more than ranking a small pool, and it depends on the answers alone. */
export function scorerFor(profile: Profile): Scorer {
  const scorer = scorers.get(profile.answers) ?? viewpointOf(profile, new Date()).scorer;
  scorers.set(profile.answers, scorer);
  return scorer;
}

export class Community {
  readonly table = new PoolTable();
  readonly pairs = new Map<string, Pair>();
  decisions = 0;
  /** How often a member crossed a band, which on the server is a log entry. */
  rowChanges = 0;
  private readonly members = new Map<
    number,
    { profile: Profile; tally: typeof EMPTY_TALLY; list: RelationList }
  >();

  constructor(
    profiles: Profile[],
    private readonly order: Order,
    private readonly chance: Chance,
  ) {
    for (const profile of profiles) {
      this.members.set(profile.id, { profile, tally: EMPTY_TALLY, list: EMPTY_LIST });
      this.store(profile);
    }
  }

  keepApart(viewerId: number, otherId: number): void {
    const viewer = this.members.get(viewerId)!;
    viewer.list = withEntry(viewer.list, otherId, RELATION.closed);
  }

  /** The first page of the member's feed, which counts as a visit. */
  feed(viewerId: number, limit: number, now: Date): number[] {
    const { profile, list } = this.members.get(viewerId)!;
    if (daysAway(profile, now) > 0) this.store(visited(profile, now));
    const viewer = {
      seeker: new Seeker(profile, now),
      scorer: scorerFor(profile),
      relations: list,
    };
    const page = (order: 'score' | 'recommended', size: number) =>
      rankFeed(this.table, viewer, { list: 'ideal', order, limit: size, offset: 0 }).members;
    if (this.order !== 'shuffle') return page(this.order, limit).map(({ id }) => id);
    const all = this.chance.shuffled(page('score', this.table.size));
    return all
      .sort((a, b) => Number(b.likedMe) - Number(a.likedMe))
      .slice(0, limit)
      .map(({ id }) => id);
  }

  decide(viewerId: number, otherId: number, like: boolean): void {
    const blank = blankPair(viewerId, otherId);
    const before = this.pairs.get(blank.members.join()) ?? blank;
    const change = { before, after: withDecision(before, viewerId, like ? 'like' : 'pass') };
    this.pairs.set(blank.members.join(), change.after);
    this.decisions++;
    for (const [id, partnerId] of [
      [viewerId, otherId],
      [otherId, viewerId],
    ] as const) {
      const member = this.members.get(id)!;
      member.list = withEntry(member.list, partnerId, relationBits(change.after, id));
      member.tally = addTallies(member.tally, tallyChange(change, id));
      const { profile, tally } = member;
      const due = reviewDue(change, profile);
      if (due === 'tally') this.revise(profile, revisedSignals(profile.outlook, tally));
      if (due === 'queue') this.revise(profile, revisedQueue(profile.outlook, tally.waiting));
    }
  }

  reviewNightly(): void {
    for (const { profile, tally } of this.members.values())
      this.revise(profile, revisedSignals(profile.outlook, tally));
  }

  /** Each match once for either member. */
  matchedIds(): number[] {
    return [...this.pairs.values()].flatMap(({ liked_by }) =>
      liked_by.length === 2 ? liked_by : [],
    );
  }

  /** The share of likes whose receiver was never shown the liker. */
  likesUnseen(): number {
    const pairs = [...this.pairs.values()];
    const unseen = pairs.filter(
      (pair) => pair.liked_by.length > 0 && pair.members.some((id) => !decisionOf(pair, id)),
    );
    return unseen.length / pairs.flatMap(({ liked_by }) => liked_by).length;
  }

  private revise(profile: Profile, outlook: RankingSignals | undefined): void {
    if (!outlook) return;
    this.store({ ...profile, outlook });
    this.rowChanges++;
  }

  private store(profile: Profile): void {
    this.members.get(profile.id)!.profile = profile;
    this.table.set(profile.id, encodeRow(profile));
  }
}
