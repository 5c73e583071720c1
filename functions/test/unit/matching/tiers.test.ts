import fc from 'fast-check';
import { expect, test } from 'vitest';
import { viewpointOf } from '../../../src/dating/matching/feed/candidate-view';
import { rankFeed } from '../../../src/dating/matching/feed/rank-feed';
import {
  EMPTY_LIST,
  RELATION,
  withEntry,
} from '../../../src/dating/matching/relations/relation-list';
import { PoolTable } from '../../../src/dating/pool/pool-table';
import { encodeRow } from '../../../src/members/profiles/pool-row';
import type { Profile } from '../../../src/members/profiles/profile';
import { epochDay } from '../../../src/shared/activity';
import { nearFilters } from '../../../src/shared/near';
import { INTENTS } from '../../../src/shared/options';
import { SEED } from './arbitraries';
import { kmApart } from './brute-force';
import { northOfLondon, type Sketch, sketchProfile } from './sketch';

const NOW = new Date('2030-01-01T12:00:00Z');
const aged = (age: number) => ({ dob: `${2029 - age}-06-15` });
const ageOf = ({ answers }: Profile) => 2029 - parseInt(answers.dob!);

/** Someone whom everything else in the order favours, and someone whom nothing does. */
const FAVOURED = {
  interests: ['Jazz'],
  state: { outlook: { likes: 10, liked: 10, waiting: 0, settled: true } },
};
const OVERLOOKED = {
  state: {
    outlook: { likes: 0, liked: 0, waiting: 7, settled: true },
    active_day: epochDay(NOW) - 80,
  },
};

function feedOf(viewer: Profile, others: Profile[]) {
  const table = new PoolTable();
  for (const other of others) table.set(other.id, encodeRow(other));
  const viewpoint = viewpointOf(viewer, NOW);
  return (offset: number, limit: number, relations = EMPTY_LIST) =>
    rankFeed(
      table,
      { ...viewpoint, relations },
      { list: 'ideal', order: 'recommended', offset, limit },
    ).members.map(({ id }) => id);
}

/** Equals stay in the order given. */
function ranked(viewer: Sketch, people: Sketch[]): Sketch[] {
  const feed = feedOf(
    sketchProfile(999, { interests: ['Jazz'], ...viewer }),
    people.map((each, index) => sketchProfile(index, each)),
  );
  return feed(0, people.length).map((id) => people[id]);
}

const place = fc
  .oneof(fc.integer({ min: 0, max: 110 }), fc.constantFrom(0, 0, 900, 930))
  .map(northOfLondon);
const visit = place.map((at) => ({
  ...at,
  kind: 'visit' as const,
  town: null,
  time_zone: 'UTC',
  from: '2029-12-30',
  until: '2030-01-05',
}));
const person = fc
  .record({
    age: fc.oneof(fc.integer({ min: 18, max: 45 }), fc.integer({ min: 18, max: 110 })),
    intent: fc.constantFrom(...INTENTS),
    interests: fc.subarray(['Chess', 'Jazz', 'Tea']),
    at: place,
    state: fc.record({
      trip: fc.option(visit, { freq: 2 }),
      active_day: fc.nat(90).map((days) => epochDay(NOW) - days),
      outlook: fc.record({
        likes: fc.nat(10),
        liked: fc.nat(10),
        waiting: fc.nat(7),
        settled: fc.boolean(),
      }),
    }),
  })
  .map(({ age, ...rest }): Sketch => ({ ...rest, ...aged(age) }));

test('those within ten years and 50 km follow the likers, whatever their signals, trips or page', () => {
  let crowded = 0;
  const people = fc.array(person, { minLength: 60, maxLength: 200, size: 'max' });
  const property = fc.property(person, people, fc.nat(3), (own, sketches, likers) => {
    const viewer = sketchProfile(999, own);
    const others = sketches.map((each, index) => sketchProfile(index, each));
    const near = others
      .slice(likers)
      .filter((other) => Math.abs(ageOf(other) - ageOf(viewer)) <= 10)
      .filter((other) => Math.round(kmApart(viewer, other, NOW)) <= 50)
      .map(({ id }) => id);
    let relations = EMPTY_LIST;
    for (let id = 0; id < likers; id++) relations = withEntry(relations, id, RELATION.likesMe);

    const feed = feedOf(viewer, others);
    const whole = feed(0, others.length, relations);
    expect(new Set(whole).size).toBe(others.length);
    expect(whole.slice(likers, likers + near.length).sort((a, b) => a - b)).toEqual(near);
    expect([0, 10, 20].flatMap((offset) => feed(offset, 10, relations))).toEqual(
      whole.slice(0, 30),
    );

    // The site decides on some, and then asks for the first page again.
    for (const id of whole.slice(0, 8)) relations = withEntry(relations, id, RELATION.passed);
    expect(feed(0, 10, relations)).toEqual(whole.slice(8, 18));
    crowded += Number(near.length >= 10);
  });
  fc.assert(property, { seed: SEED, numRuns: 40 });
  expect(crowded).toBeGreaterThan(10);
});

test('at 68, the nearest in age come next when few are within ten years', () => {
  const expected = [
    { ...aged(60), ...OVERLOOKED },
    { ...aged(55), ...OVERLOOKED },
    { ...aged(50), ...OVERLOOKED },
    { ...aged(68), at: northOfLondon(300) },
    { ...aged(40), ...FAVOURED },
    { ...aged(25), ...FAVOURED },
  ];
  expect(ranked(aged(68), expected.toReversed())).toEqual(expected);
});

test('past 50 km, the nearer come first', () => {
  const expected = [
    { at: northOfLondon(90), ...OVERLOOKED },
    { at: northOfLondon(190) },
    { at: northOfLondon(390), ...FAVOURED },
    { at: { lat: -51.51, lon: 179.87 }, ...FAVOURED },
  ];
  expect(ranked({}, expected.toReversed())).toEqual(expected);
});

test.each<[string, Sketch, Sketch, Sketch]>([
  ['a smaller gap in age', aged(30), aged(32), aged(38)],
  ['a shorter distance', {}, { at: northOfLondon(5) }, { at: northOfLondon(40) }],
  ['the same intent', { intent: 'friends' }, { intent: 'friends' }, { intent: 'casual' }],
  [
    'wanting a soulmate too, over any signals',
    { intent: 'soulmate' },
    { intent: 'soulmate', ...OVERLOOKED },
    { intent: 'exploring', ...FAVOURED },
  ],
  [
    'not wanting a soulmate either, over any signals',
    { intent: 'casual' },
    { intent: 'exploring', ...OVERLOOKED },
    { intent: 'soulmate', ...FAVOURED },
  ],
  [
    'good signals, over intent, for someone exploring',
    { intent: 'exploring' },
    { intent: 'soulmate', ...FAVOURED },
    { intent: 'exploring', ...OVERLOOKED },
  ],
  [
    'being near, over intent',
    { intent: 'soulmate' },
    { intent: 'casual' },
    { intent: 'soulmate', at: northOfLondon(60) },
  ],
])('the order prefers %s', (_, viewer, first, second) => {
  expect(ranked(viewer, [second, first])).toEqual([first, second]);
});

test.each([
  [31, 21, 41],
  [19, 18, 29],
  [95, 85, 99],
  [115, 99, 99],
])('near the age of %i is from %i to %i', (age, age_min, age_max) => {
  expect(nearFilters(age)).toEqual({ age_min, age_max, radius_km: 50, same_intent: true });
});
