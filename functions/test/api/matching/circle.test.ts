import { describe, expect, it } from 'vitest';
import { RATES } from '../../../src/shared/limits';
import { type Member, signIn, signInAs } from '../../support/members';
import { setNow } from '../../support/server';
import { LONDON, northOfLondon } from '../../unit/matching/sketch';
import {
  addMany,
  addPeople,
  cards,
  change,
  dealbreakers,
  idsIn,
  join,
  like,
  pass,
  queryOf,
  startEachTestAlone,
} from './community';

startEachTestAlone();

type Query = Record<string, string | number>;
const count = (member: Member, query: Query = {}) =>
  member.ok(`GET /v1/search/count?${queryOf(query)}`);
const impact = (member: Member, query: Query) =>
  member.ok(`GET /v1/search/impact?${queryOf(query)}`);
const FROM_LONDON = { lat0: LONDON.lat, lon0: LONDON.lon };

describe('the count', () => {
  it('is exact for admins, and for others a bucket or zero, without onboarding', async () => {
    const [member, moderator, admin] = await Promise.all([
      signIn(),
      signInAs('moderator'),
      signInAs('admin'),
    ]);
    expect(await count(member)).toEqual({ count: 0 });
    await addMany(3);
    expect(await count(admin)).toEqual({ count: 3 });
    expect(await count(member)).toEqual({ count_bucket: '<50' });
    expect(await count(moderator)).toEqual({ count_bucket: '<50' });
  });

  it('tells an unfinished account neither someone’s square kilometre nor whom they seek', async () => {
    const [unfinished, member] = [await signIn(), await join({ gender: 'Woman' })];
    await addPeople({ at: { lat: 45.03, lon: 7.03 }, filters: { genders: ['Man'] } });
    const at = (lat0: number) => ({ lat0, lon0: 7.03, radius_km: 1 });
    for (const gender of ['Man', 'Woman']) {
      await unfinished.ok('PUT /v1/profiles/me', { gender });
      for (const query of [at(45.03), at(44.97)]) {
        expect(await count(unfinished, query)).toEqual({ count_bucket: '<50' });
        expect(await impact(unfinished, { ...query, age_min: 98 })).toContainEqual({
          filter: 'age',
          gain_percent: 100,
        });
      }
    }
    expect(await count(member, at(45.03))).toEqual({ count: 0 });
  });

  it('uses the query, not the saved filters, and includes those decided on', async () => {
    const admin = await join({ filters: { age_min: 90 } }, await signInAs('admin'));
    const [liked, passed] = await addPeople(
      {},
      { gender: 'Man' },
      { gender: 'Man', smoking: 'No' },
      { filters: { genders: ['Man'] } },
    );
    await like(admin, liked);
    await pass(admin, passed);
    expect(await count(admin)).toEqual({ count: 3 });
    expect(await count(admin, { genders: 'Man,Non-binary' })).toEqual({ count: 2 });
    const lifestyle_filters_json = dealbreakers({ smoking: 'No' });
    expect(await count(admin, { lifestyle_filters_json })).toEqual({ count: 1 });
  });

  it('measures from the saved location when the query has none', async () => {
    const admin = await join({ at: northOfLondon(300) }, await signInAs('admin'));
    await addPeople({}, {}, { at: northOfLondon(300) });
    expect(await count(admin, { radius_km: 25 })).toEqual({ count: 1 });
    expect(await count(admin, { radius_km: 25, ...FROM_LONDON })).toEqual({ count: 2 });
  });

  it('names the field of a query that cannot be answered', async () => {
    const member = await signIn();
    const refusals: [Query, string][] = [
      [{ radius_km: 25 }, 'lat0'],
      [{ lat0: 51 }, 'lon0'],
      [{ age_min: 40, age_max: 30 }, 'age_max'],
      [{ lifestyle_filters_json: dealbreakers({ smokes: 'No' }) }, 'lifestyle_filters_json'],
    ];
    for (const [query, field] of refusals) {
      const { status, body } = await member.call(`GET /v1/search/count?${queryOf(query)}`);
      expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
    }
  });

  it('shares a limit per member with the impact', async () => {
    const [ann, ben] = await Promise.all([signIn(), signIn()]);
    const start = Date.now();
    setNow(start);
    for (let made = 0; made < RATES.counts.max; made += 40) {
      await Promise.all(Array.from({ length: 40 }, () => count(ann)));
    }
    const { status, body, headers } = await ann.call('GET /v1/search/impact');
    expect([status, headers.get('retry-after')]).toEqual([429, '60']);
    expect(body.detail).toContain('240 dating circle updates a minute');
    expect(await count(ben)).toEqual({ count: 0 });
    setNow(start + RATES.counts.windowMs);
    expect(await count(ann)).toEqual({ count: 0 });
  });
});

describe('the impact', () => {
  it('gives each active filter’s share, largest first, and numbers only to admins', async () => {
    const [member, admin] = await Promise.all([signIn(), signInAs('admin')]);
    await addMany(2, { smoking: 'No' });
    await addMany(6, { smoking: 'Yes' });
    await addMany(1, { smoking: 'No', gender: 'Man' });
    await addMany(4, { smoking: 'Yes', gender: 'Man' });
    const query = {
      age_max: 98,
      genders: 'Woman',
      lifestyle_filters_json: dealbreakers({ smoking: 'No', height_min_cm: 1, height_max_cm: 500 }),
    };
    const rows = [
      { filter: 'smoking', gain_percent: 75, gain: 6 },
      { filter: 'gender', gain_percent: 33, gain: 1 },
      { filter: 'age', gain_percent: 0, gain: 0 },
    ];
    expect(await impact(admin, query)).toEqual(rows);
    expect(await impact(member, query)).toEqual(rows.map(({ gain: _, ...row }) => row));
    expect(await impact(member, {})).toEqual([]);
  });

  it('offers a rural member the next radius that adds anyone, and widens nothing', async () => {
    const admin = await join({ filters: { radius_km: 100 } }, await signInAs('admin'));
    const [neighbour] = await addMany(1, { at: northOfLondon(20) });
    await addMany(59, { at: northOfLondon(200) });
    await addMany(5, { at: northOfLondon(3000) });
    expect(await idsIn(admin)).toEqual([neighbour]);

    const next_radius = { radius_km: 250, gain: 59, gain_percent: 98 };
    for (const radius_km of [25, 100]) {
      expect(await impact(admin, { radius_km })).toEqual([
        { filter: 'radius', gain: 64, gain_percent: 98, next_radius },
      ]);
    }
    expect(await impact(admin, { radius_km: 250 })).toMatchObject([
      { next_radius: { radius_km: null, gain: 5 } },
    ]);
    expect((await impact(admin, { radius_km: 4000 }))[0]).not.toHaveProperty('next_radius');
  });
});

describe('distance', () => {
  it.each([
    ['Greenwich', { lat: 51.48, lon: -0.1 }, { lat: 51.48, lon: 0.1 }],
    ['the date line', { lat: -16.8, lon: 179.95 }, { lat: -16.8, lon: -179.95 }],
    ['the pole', { lat: 89.9, lon: 10 }, { lat: 89.9, lon: -170 }],
  ])('reaches across %s', async (_, here, there) => {
    const ann = await join({ at: here, filters: { radius_km: 25 } });
    const [across] = await addPeople({ at: there }, { at: { ...there, lat: there.lat - 0.3 } });
    expect(await idsIn(ann)).toEqual([across]);
  });

  it('takes a map click on a repeated world', async () => {
    await addPeople({ at: { lat: 45, lon: -123.97 } });
    const query = { lat0: 45, lon0: 236.03, radius_km: 5 };
    expect(await count(await signIn(), query)).toEqual({ count_bucket: '<50' });
  });

  it('tells nothing finer than two decimals of where someone is', async () => {
    const admin = await join({}, await signInAs('admin'));
    const [ben] = await addMany(1);
    const seenAt = async (lat: number, lon: number) => {
      await change(ben, { location: { lat, lon, town: 'London' } });
      const seen = [];
      for (const dating_lat of [51.5, 51.51, 51.6]) {
        await admin.ok('PUT /v1/profiles/me', { dating_lat, radius_km: 5 });
        seen.push(await cards(admin), await admin.ok(`GET /v1/profiles/${ben}`));
        for (const radius_km of [4.4, 5, 5.6]) seen.push(await count(admin, { radius_km }));
      }
      return seen;
    };
    const seen = await seenAt(51.5451, -0.1349);
    expect(seen).toEqual(expect.arrayContaining([{ count: 0 }, { count: 1 }]));
    expect(await seenAt(51.5549, -0.1251)).toEqual(seen);
  });
});
