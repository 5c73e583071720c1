import { expect, it } from 'vitest';
import { utcDay } from '../../../src/shared/age';
import { DAY_MS } from '../../../src/shared/limits';
import { setNow } from '../../support/server';
import { LONDON } from '../../unit/matching/sketch';
import { cards, idsIn, join, startEachTestAlone } from './community';

startEachTestAlone();

const LISBON = { lat: 38.7223, lon: -9.1393 };
const today = Date.parse(utcDay(new Date()));
const inDays = (days: number) => utcDay(new Date(today + days * DAY_MS));
const TRIP = 'PUT /v1/profiles/me/trip';

async function travellerAndLocals() {
  const filters = { radius_km: 25 };
  const [traveller, londoner, lisboner] = await Promise.all([
    join({ filters }),
    join({ filters }),
    join({ filters, at: LISBON }),
  ]);
  const whereabouts = async () => {
    const sees = await idsIn(traveller);
    const local = sees[0] === londoner.id ? londoner : lisboner;
    expect([sees, await idsIn(local === londoner ? lisboner : londoner)]).toEqual([[local.id], []]);
    const [{ town, trip, distance_km }] = await cards(local);
    expect(distance_km).toBe(1);
    return { town, trip };
  };
  return { traveller, whereabouts };
}

it('places a visitor there from the first day through the last, with no job', async () => {
  const { traveller, whereabouts } = await travellerAndLocals();
  const label = { kind: 'visit', town: 'Lisbon', from: inDays(2), until: inDays(4) };
  expect(await traveller.ok(TRIP, { ...label, ...LISBON })).toMatchObject({
    trip: { ...label, ...LISBON },
    dating_lat: LONDON.lat,
  });

  const [home, away] = [
    { town: 'London', trip: null },
    { town: 'Lisbon', trip: label },
  ];
  const moments = [
    [2 * DAY_MS - 1, home],
    [2 * DAY_MS, away],
    [5 * DAY_MS - 1, away],
    [5 * DAY_MS, home],
  ] as const;
  for (const [after, expected] of moments) {
    setNow(today + after);
    expect(await whereabouts()).toEqual(expected);
  }
});

it('brings a visitor home when the trip is deleted', async () => {
  const { traveller, whereabouts } = await travellerAndLocals();
  await traveller.ok(TRIP, { kind: 'visit', ...LISBON, from: inDays(0), until: inDays(3) });
  expect((await whereabouts()).town).toBe('Lisbon');
  expect((await traveller.ok('DELETE /v1/profiles/me/trip')).trip).toBeNull();
  expect(await whereabouts()).toEqual({ town: 'London', trip: null });
});

it('places a mover there at once and for good, labelled until the day has passed', async () => {
  const { traveller, whereabouts } = await travellerAndLocals();
  const label = { kind: 'move', town: 'Lisbon', from: inDays(30), until: null };
  expect((await traveller.ok(TRIP, { ...label, ...LISBON })).dating_lat).toBe(LISBON.lat);
  expect(await whereabouts()).toEqual({ town: 'Lisbon', trip: label });
  setNow(today + 31 * DAY_MS - 1);
  expect(await whereabouts()).toEqual({ town: 'Lisbon', trip: label });
  setNow(today + 31 * DAY_MS);
  expect(await whereabouts()).toEqual({ town: 'Lisbon', trip: null });
});

it('drops the label of a move when another location is chosen', async () => {
  const { traveller, whereabouts } = await travellerAndLocals();
  await traveller.ok(TRIP, { kind: 'move', ...LISBON, from: inDays(30) });
  await traveller.ok('PUT /v1/profiles/me', { dating_lat: LONDON.lat, dating_lon: LONDON.lon });
  expect(await whereabouts()).toEqual({ town: 'London', trip: null });
});

it('refuses a bad trip by naming the field, and saves nothing', async () => {
  const ann = await join();
  const visit = { kind: 'visit', ...LISBON, from: inDays(1), until: inDays(2) };
  const refusals = [
    [{ kind: 'cruise' }, 'kind'],
    [{ lat: 91 }, 'lat'],
    [{ from: '2027-02-30' }, 'from'],
    [{ from: inDays(800) }, 'from'],
    [{ until: null }, 'until'],
    [{ until: inDays(0) }, 'until'],
    [{ from: inDays(-5), until: inDays(-1) }, 'until'],
    [{ until: inDays(800) }, 'until'],
  ] as const;
  for (const [fault, field] of refusals) {
    const { status, body } = await ann.call(TRIP, { ...visit, ...fault });
    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  }
  expect((await ann.ok('GET /v1/profiles/me')).trip).toBeNull();
});
