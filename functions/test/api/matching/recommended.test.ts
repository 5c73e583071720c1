import { expect, it } from 'vitest';
import { loadTally } from '../../../src/dating/matching/relations/tallies';
import { EMPTY_TALLY } from '../../../src/dating/ranking/ranking-signals';
import { mailAbsent, mailWatchers } from '../../../src/delivery/notifications/mail/mail-about-feed';
import { loadProfile } from '../../../src/members/profiles/profile-store';
import { epochDay } from '../../../src/shared/activity';
import { mailAt, runAndSend } from '../../support/mail';
import { type Member, signInAs } from '../../support/members';
import { impersonate } from '../moderation/helpers';
import {
  addMany,
  addPeople,
  BAN,
  cards,
  change,
  idsIn,
  join,
  like,
  pass,
  profileStatus,
  queryOf,
  startEachTestAlone,
} from './community';

startEachTestAlone();

const RECOMMENDED = 'search?order=recommended';
const lastSeen = (days: number) => ({ active_day: epochDay(new Date()) - days });
const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000);
const mailsAbout = async ({ email }: Member, subject: RegExp) =>
  (await mailAt(email)).filter((mail) => subject.test(mail.subject)).length;

it('puts likers first, then the present before the absent, and the free before the besieged', async () => {
  const [ann, liker, ...rivals] = await Promise.all([
    join({ interests: ['Jazz'] }),
    join(),
    join(),
    join(),
    join(),
  ]);
  const [absent, besieged, free] = await addPeople(
    { interests: ['Jazz'], state: lastSeen(45) },
    { interests: ['Jazz'] },
    {},
  );
  await like(liker, ann.id);
  for (const rival of rivals) await like(rival, besieged);
  const among = (ids: number[]) => ids.filter((id) => rivals.every((rival) => rival.id !== id));
  expect(among(await idsIn(ann, RECOMMENDED))).toEqual([liker.id, free, besieged, absent]);
  expect(among(await idsIn(ann)).at(-1)).toBe(free);
});

it('does not show whether someone passed on the viewer or on somebody else', async () => {
  const [ann, ben, cat] = await Promise.all([join(), join(), join()]);
  await addMany(3);
  const seen = async () => (await cards(ann, RECOMMENDED)).filter(({ id }) => id !== cat.id);
  await pass(ben, cat.id);
  const before = await seen();
  await ben.ok(`POST /v1/matches/${cat.id}/undo`);
  await pass(ben, ann.id);
  expect(await seen()).toEqual(before);
});

it('does not hold against a member the likes of someone who is banned', async () => {
  const [ann, scammer] = await Promise.all([join(), join()]);
  await like(scammer, ann.id);
  await change(scammer.id, { restriction: BAN });
  expect((await loadProfile(ann.id)).outlook.waiting).toBe(1);
  await cards(ann);
  expect((await loadProfile(ann.id)).outlook.waiting).toBe(0);
});

it('does not tell in an export of one person’s pass, even on blocking them', async () => {
  const [ann, ...passers] = await Promise.all(Array.from({ length: 11 }, () => join()));
  const figures = async () => (await ann.ok('GET /v1/account/export')).ranking;
  const untouched = await figures();
  for (const passer of passers.slice(1)) await pass(passer, ann.id);
  expect(await figures()).toEqual(untouched);
  await pass(passers[0], ann.id);
  await ann.ok(`POST /v1/blocks/${passers[0].id}`);
  expect(await figures()).toMatchObject({ passes_received_at_least: 10 });
});

it('keeps the figures to their member’s export, and erases them', async () => {
  const [ann, ben, admin] = await Promise.all([join(), join(), signInAs('admin')]);
  await like(ben, ann.id);
  await pass(ann, (await addPeople({}))[0]);
  expect((await ann.ok('GET /v1/account/export')).ranking).toMatchObject({
    decisions_made: 1,
    likes_given: 0,
    likes_received: 1,
    likes_waiting: 1,
    bands: { waiting: 1 },
  });
  for (const path of [`profiles/${ann.id}`, `admin/users/${ann.id}/case`, 'admin/users']) {
    expect(JSON.stringify(await admin.ok(`GET /v1/${path}`))).not.toMatch(
      /outlook|waiting":\d|active_day/,
    );
  }
  await ann.ok('DELETE /v1/profiles/me');
  expect(await loadTally(ann.id)).toEqual(EMPTY_TALLY);
  expect((await ben.ok('GET /v1/account/export')).ranking.likes_given).toBe(0);
});

it('shows a rough activity, and filters on it and on the badge with their impact', async () => {
  const [ann, admin] = await Promise.all([join(), signInAs('admin')]);
  const ids = await addPeople(
    ...[0, 7, 30, 31].map((days) => ({
      state: { ...lastSeen(days), verified_photo_ids: days ? [1] : [] },
    })),
  );
  const found = await cards(ann);
  expect(ids.map((id) => found.find((card) => card.id === id).activity)).toEqual([
    'today',
    'this_week',
    'this_month',
    null,
  ]);

  const filters = { verified_only: 1, active_this_week: 'true' };
  expect(await ann.ok('PUT /v1/profiles/me', filters)).toMatchObject({
    verified_only: true,
    active_this_week: true,
  });
  expect(await idsIn(ann)).toEqual([ids[1]]);
  expect(await admin.ok(`GET /v1/search/impact?${queryOf(filters)}`)).toMatchObject([
    { filter: 'verified_only', gain: 2 },
    { filter: 'active_this_week', gain: 2 },
  ]);
});

it('recommends the near first, and leaves the default order to the score', async () => {
  const ann = await join({ interests: ['Jazz'] });
  const [older, near] = await addPeople(
    { interests: ['Jazz'], dob: '1970-06-15' },
    { state: lastSeen(45) },
  );
  expect([await idsIn(ann, RECOMMENDED), await idsIn(ann)]).toEqual([
    [near, older],
    [older, near],
  ]);
});

it('filters on wanting the same, in lists, counts and mail, and follows a change of intent', async () => {
  const [ann, ben, admin] = await Promise.all([
    join({ intent: 'soulmate' }),
    join(),
    signInAs('admin'),
  ]);
  await join({ intent: 'soulmate', state: { paused: true } }, admin);
  expect((await ann.ok('GET /v1/profiles/me')).same_intent).toBe(false);
  expect((await ann.ok('PUT /v1/profiles/me', { same_intent: 'true' })).same_intent).toBe(true);
  expect((await ann.call('PUT /v1/profiles/me', { same_intent: 'perhaps' })).status).toBe(400);
  expect(await admin.ok('GET /v1/search/count?same_intent=1')).toEqual({ count: 1 });
  expect(await admin.ok('GET /v1/search/impact?same_intent=1')).toEqual([
    { filter: 'same_intent', gain: 1, gain_percent: 50 },
  ]);

  expect(await profileStatus(ben, ann.id)).toBe(200);
  await ann.ok('PUT /v1/account/settings', { only_show_to_filtered: true });
  expect([await idsIn(ben), await profileStatus(ben, ann.id)]).toEqual([[], 404]);

  await ann.ok('PUT /v1/matches/watch', { watching: true });
  await runAndSend(mailWatchers, inHours(0));
  expect([await idsIn(ann), await mailsAbout(ann, /fits/)]).toEqual([[], 0]);
  await ben.ok('PUT /v1/profiles/me', { intent: 'soulmate' });
  await runAndSend(mailWatchers, inHours(2));
  expect([await idsIn(ann), await idsIn(ben), await mailsAbout(ann, /fits/)]).toEqual([
    [ben.id],
    [ann.id],
    1,
  ]);

  // Two blanks are not the same intent.
  for (const each of [ann, ben])
    await each.ok('PUT /v1/profiles/me', { intent: null, relationship_goal: null });
  expect([await idsIn(ann), await idsIn(ben)]).toEqual([[], []]);
  await ann.ok('PUT /v1/profiles/me', { same_intent: null });
  expect(await idsIn(ann)).toEqual([ben.id]);
});

it('takes several answers in a dealbreaker, and blanks when asked', async () => {
  const ann = await join();
  const ids = await addPeople(
    { drinking: 'Never' },
    { drinking: 'Rarely' },
    {},
    { drinking: 'Socially' },
  );
  const save = async (entry: object) => {
    const lifestyle_filters_json = { drinking: { ...entry, importance: 'dealbreaker' } };
    const saved = await ann.ok('PUT /v1/profiles/me', { lifestyle_filters_json });
    const found = await idsIn(ann);
    return [JSON.parse(saved.lifestyle_filters_json).drinking, ids.map((id) => found.includes(id))];
  };
  expect(await save({ value: ['rarely', 'Never'] })).toMatchObject([
    { value: ['Never', 'Rarely'] },
    [true, true, false, false],
  ]);
  expect(await save({ value: ['Never'], include_blank: true })).toMatchObject([
    { value: 'Never', include_blank: true },
    [true, false, true, false],
  ]);
  expect(await save({ value: [] })).toEqual([undefined, [true, true, true, true]]);
});

it('takes someone out after 90 days, tells them once, and brings them back at their next visit', async () => {
  const [ann, ben, quiet, boss] = await Promise.all([
    join(),
    join(),
    join(),
    signInAs('superadmin'),
  ]);
  await like(ben, ann.id);
  await quiet.ok('PUT /v1/account/settings', { mail_matches: false, mail_messages: false });
  await change(ben.id, lastSeen(90));
  await change(quiet.id, lastSeen(91));
  await mailAbsent(new Date());
  expect([
    await idsIn(ann),
    await profileStatus(ann, quiet.id),
    await mailsAbout(ben, /hidden while you are away/),
  ]).toEqual([[ben.id], 404, 0]);

  await change(ben.id, lastSeen(91));
  await Promise.all([mailAbsent(new Date()), mailAbsent(new Date())]);
  await (await impersonate(boss, ben)).ok('GET /v1/auth/whoami');
  expect(await ann.ok('GET /v1/search/count')).toEqual({ count: 0 });
  expect([
    await idsIn(ann),
    await mailsAbout(ben, /hidden while you are away/),
    await mailsAbout(quiet, /hidden while you are away/),
  ]).toEqual([[], 1, 0]);

  await ben.ok('GET /v1/auth/whoami');
  expect(await cards(ann)).toMatchObject([{ id: ben.id, activity: 'today' }]);
  const { version } = await loadProfile(ben.id);
  await ben.ok('GET /v1/matches/search');
  expect(await loadProfile(ben.id)).toMatchObject({ version, told_away: false });
});

it('mails once when someone fits an empty feed', async () => {
  const ann = await join({ filters: { genders: ['Man'] } });
  await ann.ok('PUT /v1/matches/watch', { watching: true });
  await addPeople({ gender: 'Woman' });
  await runAndSend(mailWatchers, inHours(0));
  expect([await mailsAbout(ann, /fits/), await ann.ok('GET /v1/matches/watch')]).toEqual([
    0,
    { watching: true },
  ]);
  await addPeople({ gender: 'Man' });
  await Promise.all([runAndSend(mailWatchers, inHours(2)), runAndSend(mailWatchers, inHours(2))]);
  expect([await mailsAbout(ann, /fits/), await ann.ok('GET /v1/matches/watch')]).toEqual([
    1,
    { watching: false },
  ]);
});

it('counts the week’s funnel, and no repeat', async () => {
  const [ann, ben, cat, admin] = await Promise.all([join(), join(), join(), signInAs('admin')]);
  const week = async () => (await admin.ok('GET /v1/admin/funnel')).at(-1);
  const before = await week();
  await like(ann, ben.id);
  await like(ann, ben.id);
  await like(ann, cat.id);
  await pass(cat, ann.id);
  await cat.ok(`POST /v1/matches/${ann.id}/undo`);
  await pass(cat, ann.id);
  const { match_id } = await like(ben, ann.id);
  for (const from of [ann, ann, ben, ann])
    await from.ok(`POST /v1/messages/${match_id}`, { content: 'Hi' });
  expect(await week()).toEqual({
    ...before,
    decided: before.decided + 4,
    likes_seen: before.likes_seen + 2,
    matches: before.matches + 1,
    replies: before.replies + 1,
  });
});
