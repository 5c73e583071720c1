import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { measureImpact } from '../../../src/dating/matching/circle/filter-impact';
import { candidateView, viewpointOf } from '../../../src/dating/matching/feed/candidate-view';
import { rankFeed } from '../../../src/dating/matching/feed/rank-feed';
import { blankPair, type Pair, withDecision } from '../../../src/dating/matching/pairs';
import {
  EMPTY_LIST,
  idsIn,
  RELATION,
  withEntry,
} from '../../../src/dating/matching/relations/relation-list';
import { relationBits } from '../../../src/dating/matching/relations/save-pairs';
import { isShownTo } from '../../../src/dating/matching/visibility';
import { PoolSearch } from '../../../src/dating/pool/pool-search';
import { PoolTable } from '../../../src/dating/pool/pool-table';
import { Seeker } from '../../../src/dating/pool/seeker';
import { poolRow } from '../../../src/members/profiles/pool-log';
import { encodeRow } from '../../../src/members/profiles/pool-row';
import type { Profile } from '../../../src/members/profiles/profile';
import { OPEN_FILTERS } from '../../../src/shared/filters';
import { FEED_ORDERS } from '../../../src/shared/options';
import { moment, SEED, sketch } from './arbitraries';
import { sketchProfile } from './sketch';

vi.stubEnv('STORAGE_BUCKET', 'photos');

const VIEWER = 1;
const LISTS = ['ideal', 'liked', 'liked_outside', 'passed'] as const;
const RUNS = { seed: SEED, numRuns: 25 };

// All alike in their low bits, so that they share a bucket of the pool's index.
const KEYS = [1, 2, 3, 4, 5].map((high) => high * 2 ** 44 + 7);
const decision = fc.constantFrom('like', 'pass', null, null);
const person = fc.record({
  sketch,
  mailbox_keys: fc.subarray(KEYS, { minLength: 1, maxLength: 2 }),
  avoided_keys: fc.subarray(KEYS, { maxLength: 2 }),
  only_show_to_liked: fc.constantFrom(true, false, false),
  isOpen: fc.boolean(),
  own: decision,
  theirs: decision,
});
const people = fc.array(person, { minLength: 40, maxLength: 40 }).map((all) =>
  all.map(({ sketch, isOpen, own, theirs, ...hiding }, index) => ({
    profile: {
      ...sketchProfile(VIEWER + index, sketch),
      ...hiding,
      ...(isOpen && { filters: OPEN_FILTERS }),
    },
    /** The viewer's decision on them, and theirs on the viewer. */
    own,
    theirs,
  })),
);
type Person = typeof people extends fc.Arbitrary<(infer Each)[]> ? Each : never;

function pairOf(viewer: Profile, { profile, own, theirs }: Person): Pair {
  const decide = (pair: Pair, by: Profile, made: Person['own']) => withDecision(pair, by.id, made);
  const pair = decide(decide(blankPair(VIEWER, profile.id), viewer, own), profile, theirs);
  return { ...pair, matched: pair.liked_by.length === 2 };
}

/** Every list, count and card that the viewer can get. */
function allShownTo(viewer: Profile, others: Person[], now: Date) {
  const table = new PoolTable();
  let relations = EMPTY_LIST;
  for (const other of others) {
    const { id } = other.profile;
    // What a member has avoided before must leave nothing behind.
    table.set(id, encodeRow({ ...other.profile, avoided_keys: KEYS, only_show_to_liked: true }));
    const row = poolRow(other.profile);
    if (row) table.set(id, row);
    else table.delete(id);
    relations = withEntry(relations, id, relationBits(pairOf(viewer, other), VIEWER));
  }
  const viewpoint = { ...viewpointOf(viewer, now), relations };
  const likers = new Set(idsIn(relations, RELATION.likesMe));
  const stranger = { liked_me: false, like_note: null, matched: false, match_id: null };
  return {
    lists: LISTS.flatMap((list) =>
      FEED_ORDERS.map((order) => {
        const { total, members } = rankFeed(table, viewpoint, {
          list,
          order,
          limit: 50,
          offset: 0,
        });
        return { total, members };
      }),
    ),
    counts: [false, true].map((isCoarse) =>
      measureImpact(new PoolSearch(table, new Seeker(viewer, now, { isCoarse }), likers), []),
    ),
    cards: others
      .filter((other) => isShownTo(viewer, other.profile, pairOf(viewer, other), now))
      .map(({ profile }) => candidateView(viewpoint, profile, stranger)),
  };
}

const unhidden = (profile: Profile) => ({
  ...profile,
  avoided_keys: [],
  only_show_to_liked: false,
});

test('nothing that a member is shown tells whether an address that they avoid has an account', () => {
  const property = fc.property(people, moment, ([{ profile }, ...others], now) => {
    const shown = (avoided_keys: number[]) => allShownTo({ ...profile, avoided_keys }, others, now);
    const withNoAccount = shown([99]);
    expect(shown(KEYS)).toEqual(withNoAccount);
    expect(allShownTo(unhidden(profile), others, now)).toEqual(withNoAccount);
  });
  fc.assert(property, RUNS);
});

test('a member who hides is not there for the viewer, and after their own like is as anyone else', () => {
  const met = { hidden: 0, likers: 0 };
  const property = fc.property(people, moment, ([{ profile: viewer }, ...others], now) => {
    const hides = ({ profile }: Person) =>
      profile.only_show_to_liked ||
      profile.avoided_keys.some((key) => viewer.mailbox_keys.includes(key));
    const there = others.filter((other) => !hides(other) || other.theirs === 'like');
    const inTheOpen = there.map((other) => ({ ...other, profile: unhidden(other.profile) }));
    expect(allShownTo(viewer, others, now)).toEqual(allShownTo(viewer, inTheOpen, now));
    met.hidden += others.length - there.length;
    met.likers += there.filter(hides).length;
  });
  fc.assert(property, RUNS);
  expect(Math.min(met.hidden, met.likers)).toBeGreaterThan(80);
});
