import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { measureImpact } from '../../../src/dating/matching/circle/filter-impact';
import { countCircle } from '../../../src/dating/matching/circle/search-circle';
import { candidateView, viewpointOf } from '../../../src/dating/matching/feed/candidate-view';
import { rankFeed } from '../../../src/dating/matching/feed/rank-feed';
import { EMPTY_LIST } from '../../../src/dating/matching/relations/relation-list';
import { PoolSearch } from '../../../src/dating/pool/pool-search';
import { PoolTable } from '../../../src/dating/pool/pool-table';
import { poolRow } from '../../../src/members/profiles/pool-log';
import type { Profile } from '../../../src/members/profiles/profile';
import { OPEN_FILTERS } from '../../../src/shared/filters';
import { FEED_ORDERS, RADIUS_OPTIONS_KM } from '../../../src/shared/options';
import { moment, SEED, sketch } from './arbitraries';
import { circle, kmApart, missed } from './brute-force';
import { sketchProfile } from './sketch';

// A card holds the addresses of photos.
vi.stubEnv('STORAGE_BUCKET', 'photos');

const STRANGER = { liked_me: false, matched: false, match_id: null };
const NOW = new Date('2030-01-01');

function tableOf(members: Profile[]) {
  const table = new PoolTable();
  for (const member of members) {
    const row = poolRow(member);
    if (row) table.set(member.id, row);
  }
  return table;
}

function countFor(viewer: Profile, table: PoolTable) {
  return countCircle(new PoolSearch(table, viewpointOf(viewer, NOW).seeker), []);
}

const community = fc
  .array(sketch, { minLength: 20, maxLength: 90, size: 'max' })
  .map((sketches) => sketches.map((each, index) => sketchProfile(index + 1, each)));

/** Checks several viewers of each community, at moments that go back and forth. */
function forViewers(check: (viewer: Profile, all: Profile[], table: PoolTable, now: Date) => void) {
  const property = fc.property(
    community,
    fc.array(moment, { minLength: 5, maxLength: 12 }),
    (all, moments) => {
      const table = tableOf(all);
      moments.forEach((now, index) => check(all[index], all, table, now));
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 40 });
}

export function agreesWithBruteForce() {
  it('counts, and measures each filter and the next radius', () => {
    let gained = 0;
    forViewers((viewer, all, table, now) => {
      const search = new PoolSearch(table, viewpointOf(viewer, now).seeker);
      const impact = measureImpact(search, [viewer.id]);
      const count = circle(viewer, all, now).length;
      expect([impact.count, countCircle(search, [viewer.id])]).toEqual([count, count]);

      const soleMisses = circle(viewer, all, now, OPEN_FILTERS)
        .map((member) => missed(viewer, member, now))
        .filter((names) => names.length === 1);
      const gains = impact.gains.flatMap(({ filter, gain }) => Array<string>(gain).fill(filter));
      expect(gains.sort()).toEqual(soleMisses.flat().sort());
      gained += gains.length;

      const next = [...RADIUS_OPTIONS_KM, null]
        .map((radius_km) => ({
          radius_km,
          gain: circle(viewer, all, now, { ...viewer.filters, radius_km }).length - count,
        }))
        .find(({ gain }) => gain > 0);
      expect(impact.nextRadius).toEqual(next ?? null);
    });
    expect(gained).toBeGreaterThan(1000);
  });

  it('ranks exactly the circle by falling score, the same on any page', () => {
    let ranked = 0;
    forViewers((viewer, all, table, now) => {
      const viewpoint = viewpointOf(viewer, now);
      const page = (offset: number, limit: number) =>
        rankFeed(table, { ...viewpoint, relations: EMPTY_LIST }, { list: 'ideal', offset, limit })
          .members;
      const whole = page(0, all.length);
      const expected = circle(viewer, all, now).map(({ id }) => id);
      expect(whole.map(({ id }) => id).sort((a, b) => a - b)).toEqual(expected);
      expect([...page(0, 2), ...page(2, 1)]).toEqual(whole.slice(0, 3));

      const scores = whole.map(({ id }) => candidateView(viewpoint, all[id - 1], STRANGER).score!);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      const request = {
        list: 'ideal',
        order: 'recommended',
        offset: 0,
        limit: all.length,
      } as const;
      const recommended = rankFeed(table, { ...viewpoint, relations: EMPTY_LIST }, request).members;
      expect(recommended.map(({ id }) => id).sort((a, b) => a - b)).toEqual(expected);
      ranked += whole.length;
    });
    expect(ranked).toBeGreaterThan(1000);
  });

  it.each(FEED_ORDERS)(
    'gives a short page the top of the whole %s ranking, although it scores fewer',
    (order) => {
      const all = fc
        .sample(sketch, { seed: SEED, numRuns: 6000 })
        .map((each, index) => sketchProfile(index + 1, each));
      const table = tableOf(all);
      let ranked = 0;
      for (const viewer of all.slice(0, 20)) {
        const viewpoint = {
          ...viewpointOf({ ...viewer, filters: OPEN_FILTERS }, NOW),
          relations: EMPTY_LIST,
        };
        const page = (limit: number) =>
          rankFeed(table, viewpoint, { list: 'ideal', order, offset: 0, limit }).members;
        const whole = page(all.length);
        expect(whole).toHaveLength(circle(viewer, all, NOW, OPEN_FILTERS).length);
        expect(page(10)).toEqual(whole.slice(0, 10));
        ranked += whole.length;
      }
      expect(ranked).toBeGreaterThan(20 * 1000);
    },
  );

  it('names the filters that a card misses', () => {
    forViewers((viewer, all, _, now) => {
      const viewpoint = viewpointOf(viewer, now);
      for (const member of all.slice(-5)) {
        const { missed_filters } = candidateView(viewpoint, member, STRANGER);
        expect(missed_filters.toSorted()).toEqual(missed(viewer, member, now).sort());
      }
    });
  });

  it('includes someone exactly on the radius, and not a millimetre past it', () => {
    const anywhere = fc.record({
      lat: fc.integer({ min: -9000, max: 9000 }).map((value) => value / 100),
      lon: fc.integer({ min: -18_000, max: 18_000 }).map((value) => value / 100),
    });
    const property = fc.property(anywhere, anywhere, (here, there) => {
      const other = sketchProfile(2, { at: there });
      const km = kmApart(sketchProfile(1, { at: here }), other, NOW);
      fc.pre(km > 1);
      const within = (radius_km: number) =>
        countFor(sketchProfile(1, { at: here, filters: { radius_km } }), tableOf([other]));
      expect([within(km), within(km - 1e-6)]).toEqual([1, 0]);
    });
    fc.assert(property, { seed: SEED, numRuns: 300 });
  });
}
