import { beforeAll, expect, test } from 'vitest';
import { type Member, onboard, signIn } from '../support/members';

let member: Member;
beforeAll(async () => {
  member = await onboard();
});
const put = (body: object) => member.ok('PUT /v1/profiles/me', body);

test('what GET returns can be PUT back unchanged, and read-only keys are ignored', async () => {
  const profile = await put({ bio: 'Hello', radius_km: 25, genders: 'Man', smoking: 'No' });
  expect(
    await put({ ...profile, id: 1, age: 19, verification_badge: true, role: 'admin' }),
  ).toEqual(profile);
});

test('absent keys stay and null clears', async () => {
  await put({ bio: 'Hello', height_cm: 170, radius_km: 25, personality_planning: 80 });
  expect(await put({ height_cm: null, radius_km: null, personality_planning: null })).toMatchObject(
    { bio: 'Hello', height_cm: null, radius_km: null, personality_planning: 50 },
  );
});

test.each([
  [{ display_name: '  Zoë \n 👩🏽‍🚀 ' }, { display_name: 'Zoë 👩🏽‍🚀' }],
  [{ display_name: '👩🏽‍🚀'.repeat(50) }, { display_name: '👩🏽‍🚀'.repeat(50) }],
  [{ bio: ' a\r\nb\u0000 <i>c</i> ' }, { bio: 'a\nb <i>c</i>' }],
  [{ interests_json: ' Jazz,, jazz ，料理, ' }, { interests_json: '["Jazz","料理"]' }],
  [{ interests_json: '["Salt, fat", " Go "]' }, { interests_json: '["Salt, fat","Go"]' }],
  [{ love_languages_json: ['Time'] }, { love_languages_json: '["Time"]' }],
  [
    { children: "don't have & want", gender: ' man' },
    { children: 'Don’t have & want', gender: 'Man' },
  ],
  [{ genders: 'Woman, Non-binary' }, { genders: ['Woman', 'Non-binary'] }],
  [{ genders: ['Open to all'] }, { genders: [] }],
  [{ distance_km: '50' }, { radius_km: 50, distance_km: 50 }],
  [{ dating_lat: 44.05, dating_lon: 236.03 }, { dating_lon: -123.97 }],
  [
    { dating_lat: 38.7223, dating_lon: -9.1393 },
    { town: 'Lisbon', dating_lat: 38.7223 },
  ],
  [{ intent: 'friends' }, { relationship_goal: 'New friends' }],
  [
    { intent: 'soulmate', relationship_goal: 'Open to long-term' },
    { relationship_goal: 'Open to long-term' },
  ],
])('%j is saved as %j', async (sent, saved) => {
  expect(await put(sent)).toMatchObject(saved);
});

test('a form body works as JSON does', async () => {
  const form = new URLSearchParams('height_cm=181&genders=Man&genders=Woman&bio=');
  expect(await put(form)).toMatchObject({ height_cm: 181, genders: ['Man', 'Woman'], bio: null });
});

test('dealbreaker, must and hard are all kept, and written back as dealbreakers', async () => {
  const { lifestyle_filters_json } = await put({
    lifestyle_filters_json: {
      smoking: { value: 'No', importance: 'must' },
      drinking: { value: 'Never', importance: 'hard' },
      pets: { value: 'Open to all', importance: 'dealbreaker' },
      religion: { value: 'Hindu', importance: 'nice' },
      height_min_cm: { value: 160, importance: 'dealbreaker' },
    },
  });
  const hard = (value: unknown) => ({ value, importance: 'dealbreaker' });
  expect(JSON.parse(lifestyle_filters_json)).toEqual({
    smoking: hard('No'),
    drinking: hard('Never'),
    height_min_cm: hard(160),
    height_max_cm: hard(500),
  });
});

test.each([
  ['display_name', 'x'.repeat(51)],
  ['display_name', '\u200b\u202e'],
  ['display_name', `a${'\u0301'.repeat(2000)}`],
  ['display_name', null],
  ['bio', 'x'.repeat(501)],
  ['dob', '01/02/1990'],
  ['dob', '1790-01-02'],
  ['height_cm', 501],
  ['height_cm', true],
  ['smoking', 'Sometimes'],
  ['personality_conflict', 101],
  ['politics_social', 0],
  ['interests_json', '["unfinished'],
  ['interests_json', [1]],
  ['interests_json', Array.from({ length: 31 }, (_, index) => `hobby ${index}`)],
  ['dating_lat', 91],
  ['dating_lon', null],
  ['age_min', 17],
  ['age_max', 29],
  ['genders', 'Prefer not to say'],
  ['lifestyle_filters_json', '{broken'],
  ['lifestyle_filters_json', { smokng: { value: 'No', importance: 'must' } }],
  ['lifestyle_filters_json', { smoking: 'No' }],
])('a bad %s is named, and nothing is saved (%#)', async (field, value) => {
  const before = await member.ok('GET /v1/profiles/me');
  const { status, body } = await member.call('PUT /v1/profiles/me', {
    exercise: 'Every day',
    age_min: 30,
    [field]: value,
  });
  expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  expect(await member.ok('GET /v1/profiles/me')).toEqual(before);
});

test('towns are found by name, with or without accents, and by country', async () => {
  const first = async (q: string) =>
    (await member.ok(`GET /v1/places?q=${encodeURIComponent(q)}`))[0];
  expect(await first(' lond')).toMatchObject({ name: 'London', region: 'United Kingdom' });
  expect(await first('London, Canada')).toMatchObject({ region: 'Canada' });
  expect(await first('paris, tx')).toMatchObject({ region: 'TX, United States' });
  expect(await first('sao paulo')).toMatchObject({ name: 'São Paulo' });
  expect(await first('lodz')).toMatchObject({ name: 'Łódź' });
  expect(await first('zzzzzz')).toBeUndefined();
  expect(await member.ok('GET /v1/places/nearest?lat=51.4995&lon=-0.1248')).toEqual({
    town: 'London',
  });
  expect(await member.ok('GET /v1/places/nearest?lat=-45&lon=-130')).toEqual({ town: null });
});

test('settings change one at a time, and a pause needs a profile', async () => {
  const before = await member.ok('GET /v1/account/settings');
  expect(before).toMatchObject({ paused: false, read_receipts: true, distance_unit: 'km' });
  await member.ok('PUT /v1/account/settings', { distance_unit: 'mi' });
  expect(await member.ok('PUT /v1/account/settings', { paused: true })).toEqual({
    ...before,
    paused: true,
    distance_unit: 'mi',
  });
  expect((await member.ok('GET /v1/profiles/me')).hidden_reason).toBe('paused');
  expect(
    (await member.call('PUT /v1/account/settings', { paused: 'soon' })).body.fields,
  ).toHaveProperty('paused');
  expect((await (await signIn()).call('PUT /v1/account/settings', { paused: true })).status).toBe(
    409,
  );
});
