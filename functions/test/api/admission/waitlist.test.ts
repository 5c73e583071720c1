import { expect, test } from 'vitest';
import { runJobs } from '../../../src/jobs';
import { findProblems } from '../../../src/operations/integrity/check-all';
import { makeSuperadmin } from '../../../src/staff/admin/superadmins';
import { mailAt } from '../../support/mail';
import { type Member, onboard, signInAs } from '../../support/members';
import { admitBy, join, tryToJoin } from './helpers';

const TOWNS = {
  Lisbon: { dating_lat: 38.72, dating_lon: -9.14, radius_km: 50 },
  Oslo: { dating_lat: 59.91, dating_lon: 10.75, radius_km: 50 },
  Lima: { dating_lat: -12.05, dating_lon: -77.04, radius_km: 50 },
};
const WOMAN = { gender: 'Woman', genders: ['Man'] };
const MAN = { gender: 'Man', genders: ['Woman'] };

const feedOf = async (member: Member) =>
  (await member.ok('GET /v1/matches/search')).items.map(({ id }) => id);
const welcomesOf = async ({ email }: Member) =>
  (await mailAt(email)).map(({ subject }) => subject).filter((subject) => subject.includes('wait'));

test('an admin sees the list, and admits those who will have someone to meet', async () => {
  const admin = await signInAs('admin');
  admitBy('waitlist');
  const [ann, ben, cat] = await Promise.all([
    onboard({ ...TOWNS.Lisbon, ...WOMAN }),
    onboard({ ...TOWNS.Lisbon, ...MAN }),
    onboard({ ...TOWNS.Oslo, ...WOMAN }),
  ]);
  await join();
  expect(await ann.ok('GET /v1/waitlist')).toEqual({
    waiting: true,
    total: 3,
    in_town: 2,
    admitted: 0,
  });
  expect(await admin.ok('GET /v1/admin/waitlist')).toEqual({
    total: 4,
    groups: [
      { town: expect.stringContaining('Lisbon'), gender: 'Man', seeking: ['Woman'], count: 1 },
      { town: expect.stringContaining('Lisbon'), gender: 'Woman', seeking: ['Man'], count: 1 },
      { town: expect.stringContaining('Oslo'), gender: 'Woman', seeking: ['Man'], count: 1 },
    ],
  });

  const propose = async (query: string) =>
    (await admin.ok(`GET /v1/admin/waitlist/batch?${query}`)).user_ids;
  expect(await propose('size=9')).toEqual([]);
  expect(await propose('size=1&to_meet=1')).toEqual([]);
  const user_ids = await propose('size=9&to_meet=1');
  expect(user_ids.toSorted()).toEqual([ann.id, ben.id].sort());

  const admit = () => admin.ok('POST /v1/admin/waitlist/admit', { user_ids });
  const replies = await Promise.all([admit(), admit()]);
  expect(replies[0].admitted + replies[1].admitted).toBe(2);
  await Promise.all([runJobs(), runJobs()]);
  expect(
    await Promise.all([ann, ben, cat].map(async (each) => (await welcomesOf(each)).length)),
  ).toEqual([1, 1, 0]);
  expect(await feedOf(ann)).toEqual([ben.id]);

  // Those who are in count as people to meet.
  const dan = await onboard({ ...TOWNS.Lisbon, ...MAN });
  expect(await propose('size=9&to_meet=1')).toEqual([dan.id]);
  expect(await findProblems()).toEqual([]);
}, 120_000);

test('someone waiting sees nobody and is seen by nobody, even with a new profile', async () => {
  const member = await onboard({ ...TOWNS.Lima, ...MAN });
  admitBy('waitlist');
  const waiting = await onboard();
  await waiting.ok('DELETE /v1/profiles/me');
  await onboard({ ...TOWNS.Lima, ...WOMAN }, waiting);

  expect((await waiting.ok('GET /v1/profiles/me')).hidden_reason).toBe('waitlist');
  expect(await feedOf(member)).toEqual([]);
  for (const request of ['GET /v1/matches/search', `POST /v1/matches/${member.id}/like`]) {
    expect(await waiting.call(request)).toMatchObject({ status: 403, body: { error: 'waiting' } });
  }
  expect((await waiting.call(`GET /v1/profiles/${member.id}`)).status).toBe(404);
  expect((await member.call(`POST /v1/matches/${waiting.id}/like`)).status).toBe(404);
  await waiting.ok('POST /v1/verification/pose');
  expect((await join(undefined, member.email)).waiting).toBe(false);
});

test('a member’s invitation skips the wait, and that of someone waiting does not', async () => {
  const member = await join();
  admitBy('waitlist');
  const waiting = await join();
  const [good, bad] = await Promise.all(
    [member, waiting].map(async (each) => (await each.ok('GET /v1/invites/me')).code),
  );
  expect((await join(good)).waiting).toBe(false);
  expect((await join(bad)).waiting).toBe(true);
  expect((await join(bad, waiting.email)).waiting).toBe(true);
  expect((await join(good, waiting.email)).waiting).toBe(false);
});

test('someone waiting can still sign in by invitation only, and is let in when the site opens', async () => {
  admitBy('waitlist');
  const waiting = await join();
  admitBy('invite');
  expect((await tryToJoin(undefined, waiting.email)).status).toBe(200);
  admitBy('open');
  await runJobs();
  expect((await waiting.ok('GET /v1/auth/whoami')).waiting).toBe(false);
  expect(await welcomesOf(waiting)).toHaveLength(1);
});

test('someone who is waiting comes in by an invitation, or by being made staff', async () => {
  const admin = await signInAs('admin');
  const total = async () => (await admin.ok('GET /v1/stats/community')).total_users;
  const before = await total();
  admitBy('waitlist');
  const [guest, late, helper, operator] = await Promise.all([join(), join(), join(), join()]);
  expect(await total()).toBe(before);

  const { code } = await admin.ok('POST /v1/admin/invites', {
    label: 'A fair',
    max_uses: 1,
    days: 1,
  });
  await admin.ok('POST /v1/invites/accept', { code });
  await guest.ok('POST /v1/invites/accept', { code });
  expect((await late.call('POST /v1/invites/accept', { code })).status).toBe(404);
  await admin.ok(`POST /v1/admin/users/${helper.id}/role`, { role: 'moderator' });
  await makeSuperadmin(operator.email, new Date());
  const isWaiting = async (member) => (await member.ok('GET /v1/auth/whoami')).waiting;
  expect(await Promise.all([guest, late, helper, operator].map(isWaiting))).toEqual([
    false,
    true,
    false,
    false,
  ]);
  expect(await total()).toBe(before + 1);
});
