import { describe, expect, test } from 'vitest';
import { provisionAccount } from '../../../src/members/auth/provision-account';
import { DAY_MS } from '../../../src/shared/limits';
import { accountDirectory } from '../../../src/staff/admin/directory/account-directory';
import { profileDirectory } from '../../../src/staff/admin/directory/profile-directory';
import { matchedPair, onboard, requestToken, signIn, signInAs } from '../../support/members';
import { ok, setNow } from '../../support/server';
import { report, sanction } from './helpers';

const tag = crypto.randomUUID();
const admin = await signInAs('admin');
const zoe = await onboard(
  { display_name: 'Zoë Straße', dob: `${new Date().getUTCFullYear() - 30}-01-01` },
  await signIn(`zoe-${tag}@example.org`),
);
const ben = await onboard({ display_name: 'Ben', gender: 'Man', intent: 'friends' });
const dormant = await provisionAccount(`dormant-${tag}@example.org`, 'moderator', new Date(0));
await ok(`GET /v1/auth/consume?token=${await requestToken(ben.email)}`, undefined, {
  headers: { 'X-Forwarded-For': '2001:db8::beef' },
});

async function found(query: Record<string, string>) {
  const { items, total } = await admin.ok(
    `GET /v1/admin/users?${new URLSearchParams(query).toString()}`,
  );
  expect(total).toBe(items.length);
  return items.map(({ id }) => id);
}

describe('the users table', () => {
  test.each([
    [{}, [ben.id, zoe.id, admin.id, dormant]],
    [{ role: 'all', gender: 'all', name: '' }, [ben.id, zoe.id, admin.id, dormant]],
    [{ name: 'OE STRASS' }, [zoe.id]],
    [{ name: '.*' }, []],
    [{ email: 'EXAMPLE.ORG' }, [zoe.id, dormant]],
    [{ ip: 'DB8::BE' }, [ben.id]],
    [{ role: 'moderator' }, [dormant]],
    [{ gender: 'Man' }, [ben.id]],
    [{ age: '30' }, [zoe.id]],
    [{ age: '31' }, []],
    [{ goal: 'friend' }, [ben.id]],
    [{ last_active_days: '1' }, [ben.id, zoe.id, admin.id]],
    [{ email: 'example.org', gender: 'Woman' }, [zoe.id]],
  ])('filters by %j', async (query, ids) => {
    expect(await found(query)).toEqual(ids);
  });

  test('has every column, and pages with the whole total', async () => {
    expect(await admin.ok('GET /v1/admin/users?limit=1')).toMatchObject({
      total: 4,
      items: [
        {
          email: ben.email,
          role: 'user',
          last_login_at: expect.any(String),
          last_login_ip: '2001:db8::beef',
          profile: { id: ben.id, display_name: 'Ben', relationship_goal: 'New friends' },
          media: [{ primary: true }],
        },
      ],
    });
    expect(await admin.ok('GET /v1/admin/users?limit=2&offset=3')).toMatchObject({
      total: 4,
      items: [{ id: dormant, profile: null, media: [], last_login_at: null }],
    });
    expect((await admin.call('GET /v1/admin/users?limit=501')).status).toBe(400);
  });

  test('follows renames, roles and activity, also across a compaction', async () => {
    await zoe.ok('PUT /v1/profiles/me', { display_name: 'Zed' });
    await Promise.all([accountDirectory.compact(new Date()), profileDirectory.compact(new Date())]);
    await admin.ok(`POST /v1/admin/users/${zoe.id}/role`, { role: 'moderator' });
    expect(await found({ name: 'zed', role: 'moderator' })).toEqual([zoe.id]);

    setNow(Date.now() + 5 * DAY_MS);
    await ben.ok('GET /v1/auth/whoami');
    expect(await found({ last_active_days: '3' })).toEqual([ben.id]);
    expect(await accountDirectory.check()).toEqual({ rows: 4, differing: [] });
    expect(await profileDirectory.check()).toEqual({ rows: 2, differing: [] });
  });
});

test('the users table shows each account’s standing, with a profile or without', async () => {
  const [held, timedOut, bare] = [await onboard(), await onboard(), await signIn()];
  await admin.ok(`POST /v1/admin/users/${held.id}/hold`);
  await sanction(admin, timedOut, 'timeout', { hours: 1 });
  await sanction(admin, bare, 'permanent');
  const standings = async () =>
    (await admin.ok('GET /v1/admin/users?limit=3')).items.map(({ standing }) => standing);
  expect(await standings()).toEqual(['banned', 'timeout', 'held']);
  setNow(Date.now() + 5 * DAY_MS);
  expect(await standings()).toEqual(['banned', 'active', 'active']);
});

test('a lookup and a case show one member, and the audit log shows who looked', async () => {
  const moderator = await signInAs('moderator');
  const summary = await moderator.ok(`GET /v1/admin/lookup?email=${ben.email.toUpperCase()}`);
  expect(summary).toMatchObject({ id: ben.id, display_name: 'Ben', status: 'active' });
  expect((await moderator.call('GET /v1/admin/lookup?email=no@example.com')).status).toBe(404);
  await sanction(admin, ben, 'warning');
  expect(await moderator.ok(`GET /v1/admin/users/${ben.id}/case`)).toMatchObject({
    profile: { display_name: 'Ben' },
    sanctions: [{ kind: 'warning', issued_by: { email: admin.email } }],
  });
  for (const { id } of [moderator, admin]) {
    expect((await moderator.call(`GET /v1/admin/users/${id}/case`)).status).toBe(403);
  }

  const audit = (query: string) => admin.ok(`GET /v1/admin/audit?email=${ben.email}&${query}`);
  const newest = await audit('limit=2');
  expect(newest).toMatchObject([
    { action: 'case_viewed', actor: { email: moderator.email }, members: [{ email: ben.email }] },
    { action: 'warned', actor: { email: admin.email }, detail: 'Rude' },
  ]);
  expect(await audit(`after=${newest[1].id}`)).toMatchObject([{ action: 'looked_up' }]);
  expect(await audit('action=warned')).toEqual([newest[1]]);
});

test('the chart counts sign-ups, matches and the reports open at each day’s end', async () => {
  const noon = (day: string) => setNow(`2020-03-${day}T12:00:00Z`);
  noon('01');
  const pair = await matchedPair();
  const first = await report(pair.ann, pair.ben);
  await report(pair.ben, pair.ann);
  noon('03');
  await admin.ok(`POST /v1/admin/flags/${first.id}`, { action: 'dismiss' });

  const days = await admin.ok('GET /v1/admin/activity');
  expect(days).toHaveLength(30);
  expect(days.slice(-4)).toEqual([
    { day: '2020-02-29', sign_ups: 0, matches: 0, open_reports: 0 },
    { day: '2020-03-01', sign_ups: 2, matches: 1, open_reports: 2 },
    { day: '2020-03-02', sign_ups: 0, matches: 0, open_reports: 2 },
    { day: '2020-03-03', sign_ups: 0, matches: 0, open_reports: 1 },
  ]);
  await signIn();
  expect((await admin.ok('GET /v1/admin/activity')).at(-1).sign_ups).toBe(1);
});
