import fc from 'fast-check';
import { expect, test } from 'vitest';
import { measureImpact } from '../../../src/dating/matching/circle/filter-impact';
import { countCircle } from '../../../src/dating/matching/circle/search-circle';
import { kmBetween } from '../../../src/dating/pool/geometry';
import { PoolSearch } from '../../../src/dating/pool/pool-search';
import { PoolTable } from '../../../src/dating/pool/pool-table';
import { Seeker } from '../../../src/dating/pool/seeker';
import { encodeRow } from '../../../src/members/profiles/pool-row';
import type { Profile } from '../../../src/members/profiles/profile';
import { OPEN_FILTERS } from '../../../src/shared/filters';
import { coarsePoint, roughPoint } from '../../../src/shared/points';
import { moment, SEED, sketch } from './arbitraries';
import { sketchProfile } from './sketch';

const RUNS = { seed: SEED, numRuns: 300 };

function figures(seeker: Seeker, others: Profile[]) {
  const table = new PoolTable();
  for (const other of others) table.set(other.id, encodeRow(other));
  const search = new PoolSearch(table, seeker);
  return [countCircle(search, []), measureImpact(search, [])];
}

/** At the middle of their 10 km, and open to everybody. */
const blurred = ({ location, trip, ...profile }: Profile): Profile => ({
  ...profile,
  location: location && { ...location, ...coarsePoint(roughPoint(location)) },
  trip: trip && { ...trip, ...coarsePoint(roughPoint(trip)) },
  filters: OPEN_FILTERS,
  only_show_to_filtered: false,
});

test('a coarse count and impact are those of people who are blurred and seek everybody', () => {
  const others = fc.array(sketch, { minLength: 10, maxLength: 40 });
  const property = fc.property(sketch, others, moment, (own, sketches, now) => {
    const viewer = sketchProfile(1, own);
    const people = sketches.map((each, index) => sketchProfile(index + 2, each));
    const { radius_km } = viewer.filters;
    const filters = { ...viewer.filters, radius_km: radius_km && Math.max(10, radius_km) };
    // The ordinary seeker stands where the coarse one does, and `roughPoint` leaves that alone.
    expect(figures(new Seeker(viewer, now, { isCoarse: true }), people)).toEqual(
      figures(new Seeker(blurred(viewer), now, { filters }), people.map(blurred)),
    );
  });
  fc.assert(property, RUNS);
});

test('anywhere on earth, a coarse point is near, and is far from the next', () => {
  const degrees = (most: number) => fc.integer({ min: -most * 100, max: most * 100 });
  const property = fc.property(degrees(90), degrees(180), (north, east) => {
    const point = { lat: north / 100, lon: east / 100 };
    const coarse = coarsePoint(point);
    expect(kmBetween(point, coarse)).toBeLessThan(25);
    const next = coarsePoint({ ...point, lon: Math.min(180, point.lon + 0.1) });
    if (next.lon !== coarse.lon) expect(kmBetween(coarse, next)).toBeGreaterThan(6);
  });
  fc.assert(property, { ...RUNS, numRuns: 5000 });
});
