import { simpleParser } from 'mailparser';
import { describe, expect, test } from 'vitest';
import { db } from '../../../src/platform/firebase';
import { dropEndedTimeouts } from '../../../src/safety/moderation/sanctions/sanction-queues';
import { matchedPair, onboard, signIn, signInAs } from '../../support/members';
import { setNow } from '../../support/server';
import { mailServer } from '../notifications/stand-ins';
import { auditAbout, HOUR_MS, mailTo, rowsAbout, sanction } from './helpers';

const [moderator, colleague, admin, superadmin] = await Promise.all([
  signInAs('moderator'),
  signInAs('moderator'),
  signInAs('admin'),
  signInAs('superadmin'),
]);

const resolve = (id: number, action: string, reason?: string, staff = moderator) =>
  staff.call(`POST /v1/admin/bans/${id}/resolve`, { action, reason });

describe('a sanction', () => {
  test('a warning restricts nothing, and is shown until it is acknowledged', async () => {
    const ann = await signIn();
    const { sanction: warning } = await sanction(moderator, ann, 'warning');
    expect(await ann.ok('GET /v1/auth/whoami')).toMatchObject({ banned: false });
    expect(await ann.ok('GET /v1/mod/status')).toMatchObject({
      sanction: null,
      warnings: [{ id: warning.id, kind: 'warning', reason: 'Rude' }],
    });
    expect(await rowsAbout(moderator, 'bans', ann)).toEqual([]);

    const acknowledge = `POST /v1/mod/warnings/${warning.id}/acknowledge`;
    expect((await colleague.call(acknowledge)).status).toBe(404);
    const standing = await ann.ok(acknowledge);
    expect(standing).toMatchObject({ warnings: [], history: [{ id: warning.id }] });
    expect(await ann.ok(acknowledge)).toEqual(standing);
  });

  test('a timeout stops the old token at once, and ends by itself', async () => {
    const ann = await signIn();
    const start = Date.now();
    setNow(start);
    await sanction(moderator, ann, 'timeout', { hours: 2 });
    const expires_at = new Date(start + 2 * HOUR_MS).toISOString();

    expect(await ann.call('GET /v1/profiles/me')).toMatchObject({ status: 403 });
    expect((await ann.ok('GET /v1/auth/whoami')).ban).toEqual({ kind: 'timeout', expires_at });
    expect((await ann.ok('GET /v1/mod/status')).sanction).toMatchObject({ expires_at });
    expect(await rowsAbout(moderator, 'bans', ann)).toMatchObject([{ email: ann.email }]);

    setNow(expires_at);
    await ann.ok('GET /v1/profiles/me');
    expect(await ann.ok('GET /v1/mod/status')).toMatchObject({
      sanction: null,
      history: [{ state: 'ended' }],
    });
    expect(await rowsAbout(moderator, 'bans', ann)).toEqual([]);
    await dropEndedTimeouts(new Date(expires_at));
    expect((await db.collection('banQueue').where('user_id', '==', ann.id).get()).size).toBe(0);
  });

  test('a ban takes the member out of the feeds, and lifting it restores everything', async () => {
    const [{ ann, ben, matchId }, viewer] = await Promise.all([matchedPair(), onboard()]);
    await ben.ok(`POST /v1/messages/${matchId}`, { content: 'Hello' });
    const seesBen = async () =>
      (await viewer.ok('GET /v1/matches/search?limit=50')).items.some(({ id }) => id === ben.id);
    const chats = () => Promise.all([ann, ben].map((each) => each.ok('GET /v1/messages')));
    const before = await chats();
    expect(await seesBen()).toBe(true);

    const { sanction: ban } = await sanction(moderator, ben, 'permanent');
    expect(ban).toMatchObject({ kind: 'ban', expires_at: null });
    expect(await seesBen()).toBe(false);
    expect((await ben.call(`POST /v1/messages/${matchId}`, { content: 'Hi' })).status).toBe(403);

    await moderator.ok(`POST /v1/admin/users/${ben.id}/unban`);
    expect(await seesBen()).toBe(true);
    expect(await chats()).toEqual(before);
    expect(await ben.ok(`GET /v1/messages/${matchId}`)).toMatchObject([{ content: 'Hello' }]);
  });

  test('the strongest applies; resolve lifts one, and unban all', async () => {
    const ann = await signIn();
    const inForce = async () => (await ann.ok('GET /v1/mod/status')).sanction?.id;
    const { sanction: long } = await sanction(moderator, ann, 'timeout', { hours: 48 });
    const { sanction: ban } = await sanction(moderator, ann, 'permanent');
    await sanction(moderator, ann, 'timeout', { hours: 1 });
    expect(await inForce()).toBe(ban.id);

    await resolve(ban.id, 'lift');
    expect(await inForce()).toBe(long.id);
    expect((await ann.ok('GET /v1/auth/whoami')).timeout_until).toBe(long.expires_at);

    const unban = () => moderator.ok(`POST /v1/admin/users/${ann.id}/unban`);
    expect(await unban()).toMatchObject({ changed: true });
    expect(await unban()).toMatchObject({ changed: false });
    expect(await inForce()).toBeUndefined();
    expect(await rowsAbout(moderator, 'bans', ann)).toEqual([]);
  });

  test('a repeated request gives one sanction, one mail and one audit entry', async () => {
    const ann = await signIn();
    await sanction(moderator, ann, 'timeout');
    expect(await sanction(moderator, ann, 'timeout')).toMatchObject({ changed: false });
    expect((await ann.ok('GET /v1/mod/status')).history).toHaveLength(1);
    expect(await mailTo(ann)).toHaveLength(1);
    expect(await auditAbout(ann)).toMatchObject([
      { action: 'timed_out', actor_id: moderator.id, detail: '24 h: Rude' },
    ]);
  });

  test.each([
    [{ kind: 'warning', reason: ' ' }, 'reason'],
    [{ kind: 'warning', reason: 'x'.repeat(2001) }, 'reason'],
    [{ kind: 'timeout', reason: 'Rude', hours: 0 }, 'hours'],
    [{ kind: 'timeout', reason: 'Rude', hours: 1e12 }, 'hours'],
    [{ kind: 'shadow', reason: 'Rude' }, 'kind'],
  ])('bad input %# is refused by field', async (body, field) => {
    const reply = await admin.call(`POST /v1/admin/users/${moderator.id}/sanction`, body);
    expect([reply.status, Object.keys(reply.body.fields)]).toEqual([400, [field]]);
  });

  test('staff act only downwards, and never on themselves', async () => {
    const other = await signInAs('superadmin');
    const warn = async (actor, { id }) =>
      (await actor.call(`POST /v1/admin/users/${id}/sanction`, { kind: 'warning', reason: 'No' }))
        .status;
    expect(await warn(moderator, colleague)).toBe(403);
    expect(await warn(moderator, admin)).toBe(403);
    expect(await warn(admin, superadmin)).toBe(403);
    expect(await warn(superadmin, superadmin)).toBe(403);
    expect(await warn(admin, colleague)).toBe(200);
    expect(await warn(superadmin, other)).toBe(200);
    expect(await warn(admin, { id: 12345 })).toBe(404);

    const [{ id }] = (await colleague.ok('GET /v1/mod/status')).history;
    expect((await resolve(id, 'lift', undefined, colleague)).body.error).toBe('own_case');
    expect((await resolve(id, 'lift')).body.error).toBe('outranked');
  });
});

describe('the mail', () => {
  test('gives the reason as text, the end, and the way to appeal', async () => {
    const ann = await signIn();
    const reason = '<img src=x> said\r\nBcc: eve@example.com';
    const { sanction: timeout } = await sanction(moderator, ann, 'timeout', { reason });
    const mail = await simpleParser((await mailTo(ann))[0].raw);
    expect(mail.text).toContain('<img src=x> said\nBcc: eve@example.com');
    expect(mail.text).toContain(`${timeout.expires_at.slice(0, 16).replace('T', ' ')} UTC`);
    expect(mail.text).toContain(`${process.env.SITE_URL}/banned`);
    expect(mail.text).not.toContain(moderator.email);
    expect(mail.html).not.toContain('<img');
    expect(mail.bcc).toBeUndefined();
  });

  test('failing does not fail the sanction', async () => {
    const ann = await signIn();
    await mailServer('hangs up at once');
    await sanction(moderator, ann, 'permanent');
    expect(await ann.ok('GET /v1/auth/whoami')).toMatchObject({ status: 'banned' });
    expect(await mailTo(ann)).toEqual([]);
  });
});

describe('an appeal', () => {
  async function appealed() {
    const ann = await signIn();
    const { sanction: ban } = await sanction(moderator, ann, 'permanent');
    await ann.ok('POST /v1/mod/appeal', new URLSearchParams({ message: 'It was a joke' }));
    return { ann, id: ban.id as number };
  }

  test('is open one at a time, and is marked for the one who issued the sanction', async () => {
    const { ann, id } = await appealed();
    await ann.ok('POST /v1/mod/appeal', { message: 'It was a joke' });
    expect((await ann.call('POST /v1/mod/appeal', { message: 'Hello?' })).status).toBe(409);
    const row = { id, kind: 'ban', reason: 'Rude', appeal_message: 'It was a joke' };
    expect(await rowsAbout(moderator, 'appeals', ann)).toMatchObject([{ issued_by_me: true }]);
    expect(await rowsAbout(colleague, 'appeals', ann)).toMatchObject([{ issued_by_me: false }]);
    expect(await rowsAbout(colleague, 'bans', ann)).toMatchObject([row]);
  });

  test('when denied, shows the answer and can be made again; when accepted, lifts', async () => {
    const { ann, id } = await appealed();
    await resolve(id, 'deny', 'It was not funny');
    expect((await resolve(id, 'deny')).body).toMatchObject({ changed: false });
    expect((await resolve(id, 'accept')).status).toBe(409);
    expect(await ann.ok('GET /v1/mod/status')).toMatchObject({
      sanction: { id },
      appeal: { status: 'denied', answer: 'It was not funny' },
      may_appeal: [id],
    });
    expect(await rowsAbout(moderator, 'appeals', ann)).toEqual([]);

    await ann.ok('POST /v1/mod/appeal', { message: 'I am sorry' });
    await resolve(id, 'accept');
    expect(await ann.ok('GET /v1/mod/status')).toMatchObject({
      sanction: null,
      appeal: { status: 'accepted', message: 'I am sorry' },
    });
    await ann.ok('GET /v1/profiles/me');
    expect((await mailTo(ann)).map(({ subject }) => subject)).toEqual([
      'Your Earnest account has been banned',
      'Your appeal to Earnest was denied',
      'Your ban on Earnest has been lifted',
    ]);
    const actions = (await auditAbout(ann)).map(({ action }) => action);
    expect(actions).toEqual(['banned', 'appeal_denied', 'appeal_accepted']);
  });

  test('decided by two people at once has one outcome', async () => {
    const { ann, id } = await appealed();
    const [accept, deny] = await Promise.all([
      resolve(id, 'accept'),
      resolve(id, 'deny', undefined, colleague),
    ]);
    expect([accept.status, deny.status].sort()).toEqual([200, 409]);
    expect((await ann.ok('GET /v1/auth/whoami')).banned).toBe(deny.status === 200);
  });

  test('is not decided by someone who read the one before it', async () => {
    const { ann, id } = await appealed();
    const decide = (action: string, { appealed_at }: { appealed_at: string }) =>
      colleague.call(`POST /v1/admin/bans/${id}/resolve`, { action, appealed_at });
    const [first] = await rowsAbout(colleague, 'appeals', ann);
    await resolve(id, 'deny');
    await ann.ok('POST /v1/mod/appeal', { message: 'I am sorry' });

    for (const action of ['accept', 'deny', 'lift']) {
      expect(await decide(action, first)).toMatchObject({
        status: 409,
        body: { error: 'appeal_changed' },
      });
    }
    expect((await decide('deny', { appealed_at: 'Tuesday' })).status).toBe(400);
    const [second] = await rowsAbout(colleague, 'appeals', ann);
    expect((await decide('accept', second)).body.changed).toBe(true);
  });

  test('needs a message and something of one’s own to appeal', async () => {
    const [{ id }, ben] = await Promise.all([appealed(), signIn()]);
    const appeal = async (body) => (await ben.call('POST /v1/mod/appeal', body)).status;
    expect(await appeal({ message: ' ' })).toBe(400);
    expect(await appeal({ message: 'Why?' })).toBe(409);
    expect(await appeal({ message: 'Why?', sanction_id: id })).toBe(404);

    const { sanction: warning } = await sanction(moderator, ben, 'warning');
    expect((await resolve(warning.id, 'accept')).body.error).toBe('no_appeal');
    expect(await appeal({ message: 'Why?', sanction_id: warning.id })).toBe(200);
    expect(await rowsAbout(moderator, 'appeals', ben)).toMatchObject([{ kind: 'warning' }]);

    await sanction(moderator, ben, 'permanent');
    expect(await appeal({ message: 'And now this?' })).toBe(200);
    expect(await rowsAbout(moderator, 'appeals', ben)).toMatchObject([{ kind: 'ban' }]);
  });
});
