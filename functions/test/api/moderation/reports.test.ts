import { randomBytes } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { db } from '../../../src/platform/firebase';
import { bucket, downloadUrl } from '../../../src/platform/storage';
import { evidenceFileName } from '../../../src/safety/moderation/flags/evidence-store';
import { purgeOldEvidence } from '../../../src/safety/moderation/flags/purge-evidence';
import { DAY_MS } from '../../../src/shared/limits';
import { matchedPair, onboard, signIn, signInAs } from '../../support/members';
import { auditAbout, impersonate, mailTo, report, rowsAbout } from './helpers';

const [moderator, colleague, admin, witness] = await Promise.all([
  signInAs('moderator'),
  signInAs('moderator'),
  signInAs('admin'),
  onboard(),
]);

const decide = (staff, { id }, action: string, reason?: string) =>
  staff.call(`POST /v1/admin/flags/${id}`, { action, reason });
const storedQueue = async () =>
  JSON.stringify((await db.collection('flagQueue').get()).docs.map((row) => row.data()));

describe('a report', () => {
  test('of a message keeps it among its neighbours, and each read is logged', async () => {
    const { ann, ben, matchId } = await matchedPair();
    const say = (member, content) => member.ok(`POST /v1/messages/${matchId}`, { content });
    for (let count = 1; count <= 11; count++) await say(ann, `Before ${count}`);
    const insult = await say(ben, 'You are awful');
    const retort = await say(ann, 'Goodbye');

    const body = { user_id: ben.id, type: 'message', reason: 'Insult' };
    expect((await ann.call('POST /v1/reports', body)).body.fields).toHaveProperty('message_id');
    for (const [reporter, message_id] of [
      [ann, retort.id],
      [witness, insult.id],
    ]) {
      expect((await reporter.call('POST /v1/reports', { ...body, message_id })).status).toBe(404);
    }
    const { id } = await report(ann, ben, { ...body, message_id: insult.id });
    expect(await storedQueue()).not.toMatch(new RegExp(`awful|${ann.id}|${ann.email}`));

    await ben.ok('DELETE /v1/profiles/me');
    const { evidence, reporter } = await moderator.ok(`GET /v1/admin/flags/${id}`);
    expect(reporter.email).toBe(ann.email);
    expect(evidence.profile.display_name).toBe('Ben');
    expect(evidence.messages).toHaveLength(12);
    expect(evidence.messages[0].content).toBe('Before 2');
    expect(evidence.messages.filter(({ reported }) => reported)).toMatchObject([{ id: insult.id }]);
    for (const member of [ann, ben]) {
      expect(await auditAbout(member)).toMatchObject([
        { action: 'chat_read', actor_id: moderator.id, flag_id: id },
      ]);
    }
  });

  test('of a photo outlives the original, is served only by a logged call, and is purged', async () => {
    const ben = await onboard();
    const [photo] = await ben.ok('GET /v1/media/me');
    const bytes = Buffer.from(await (await fetch(photo.url)).arrayBuffer());
    const wrong = { user_id: ben.id, type: 'media', reason: 'Stolen', media_id: 1 };
    expect((await witness.call('POST /v1/reports', wrong)).status).toBe(404);
    const flag = await report(witness, ben, { type: 'media', media_id: photo.id });
    await ben.ok(`DELETE /v1/media/${photo.id}`);

    const view = `GET /v1/admin/flags/${flag.id}/media/${photo.id}`;
    expect(await moderator.ok(view)).toEqual({
      content_type: 'image/jpeg',
      parts: 1,
      base64: bytes.toString('base64'),
    });
    expect(await auditAbout(ben)).toMatchObject([{ action: 'evidence_viewed' }]);
    const file = (await bucket()).file(evidenceFileName(flag.id, photo.id));
    const oldToken = new URL(photo.url).searchParams.get('token')!;
    expect((await fetch(downloadUrl(file.name, oldToken))).status).toBe(403);

    const large = randomBytes(9 * 1024 * 1024);
    await file.save(large, { resumable: false });
    const parts = [await moderator.ok(view), await moderator.ok(`${view}?part=1`)];
    const joined = Buffer.concat(parts.map(({ base64 }) => Buffer.from(base64, 'base64')));
    expect(joined.equals(large)).toBe(true);
    expect((await moderator.call(`${view}?part=2`)).status).toBe(404);

    await decide(moderator, flag, 'dismiss');
    await purgeOldEvidence(new Date(Date.now() + 29 * DAY_MS));
    expect(await file.exists()).toEqual([true]);
    await purgeOldEvidence(new Date(Date.now() + 30 * DAY_MS));
    expect(await file.exists()).toEqual([false]);
    expect((await moderator.ok(`GET /v1/admin/flags/${flag.id}`)).evidence).toBeNull();
  });

  test('shows its outcome to the reporter, and never the reporter to its subject', async () => {
    const ben = await onboard({ display_name: 'Ben' });
    const flag = await report(witness, ben);
    expect(await report(witness, ben)).toEqual(flag);
    expect(await rowsAbout(moderator, 'flags', ben)).toMatchObject([
      { id: flag.id, type: 'profile', reported_email: ben.email, reason: 'Fake' },
    ]);
    expect((await decide(moderator, flag, 'ban')).status).toBe(400);
    await decide(moderator, flag, 'timeout', 'Stolen photos');

    expect(await rowsAbout(moderator, 'flags', ben)).toEqual([]);
    expect((await witness.ok('GET /v1/reports'))[0]).toMatchObject({
      id: flag.id,
      display_name: 'Ben',
      status: 'closed',
      outcome: 'timed_out',
    });
    const told = JSON.stringify([await ben.ok('GET /v1/mod/status'), await mailTo(ben)]);
    expect(told).toContain('Stolen photos');
    expect(told).not.toMatch(new RegExp(`Fake|${flag.id}|${witness.id}|${witness.email}`));
  });

  test('decided by two people at once has one outcome', async () => {
    const ben = await onboard();
    const flag = await report(witness, ben);
    const [ban, warn] = await Promise.all([
      decide(moderator, flag, 'ban', 'Fake'),
      decide(colleague, flag, 'warn', 'Fake'),
    ]);
    expect([ban.status, warn.status].sort()).toEqual([200, 409]);
    const action = ban.status === 200 ? 'ban' : 'warn';
    expect((await decide(admin, flag, action, 'Again')).body.changed).toBe(false);
    expect((await ben.ok('GET /v1/mod/status')).history).toMatchObject([
      { kind: action === 'ban' ? 'ban' : 'warning' },
    ]);
  });

  test('about staff is kept from its subject, and decided by neither party', async () => {
    const [accused, accuser] = await Promise.all([
      signInAs('moderator').then((account) => onboard({}, account)),
      signInAs('admin').then((account) => onboard({}, account)),
    ]);
    const flag = await report(accuser, accused, { reason: 'On our date' });
    expect(await storedQueue()).not.toContain('On our date');
    expect(await rowsAbout(accused, 'flags', accused)).toEqual([]);
    expect(await rowsAbout(moderator, 'flags', accused)).toMatchObject([{ reason: null }]);
    expect(await rowsAbout(admin, 'flags', accused)).toMatchObject([{ reason: 'On our date' }]);
    for (const staff of [accused, moderator]) {
      expect((await staff.call(`GET /v1/admin/flags/${flag.id}`)).status).toBe(403);
    }
    for (const staff of [accused, accuser, moderator]) {
      expect((await decide(staff, flag, 'dismiss')).status).toBe(403);
    }
    expect((await decide(admin, flag, 'dismiss')).status).toBe(200);
  });

  test('about a superadmin shows them its reporter neither in the log nor by impersonation', async () => {
    const [ann, accused, judge] = await Promise.all([
      onboard(),
      signInAs('superadmin').then((account) => onboard({}, account)),
      signInAs('superadmin'),
    ]);
    await ann.ok(`POST /v1/matches/${accused.id}/like`);
    const { match_id } = await accused.ok(`POST /v1/matches/${ann.id}/like`);
    await accused.ok(`POST /v1/messages/${match_id}`, { content: 'Hello' });
    await judge.ok(`GET /v1/admin/flags/${(await report(ann, accused)).id}`);

    const readsOf = (viewer, { email }) => viewer.ok(`GET /v1/admin/audit?email=${email}`);
    expect(await readsOf(judge, ann)).toMatchObject([{ action: 'chat_read' }]);
    expect(await readsOf(accused, ann)).toEqual([]);
    expect(await readsOf(accused, accused)).toMatchObject([{ members: [{ id: accused.id }] }]);
    expect(await (await impersonate(judge, ann)).ok('GET /v1/reports')).toHaveLength(1);
    expect(await (await impersonate(accused, ann)).ok('GET /v1/reports')).toEqual([]);
  });

  test('is of someone else whom the reporter can see, at most 20 a day', async () => {
    const [ann, unseen] = await Promise.all([onboard(), signIn()]);
    const attempt = ({ id }, reason = 'Fake') =>
      ann.call('POST /v1/reports', { user_id: id, type: 'profile', reason });
    expect((await attempt(ann)).status).toBe(400);
    expect((await attempt(unseen)).status).toBe(404);

    await db.doc(`quotas/${ann.id}_reports`).set({ uses: Array(19).fill(Date.now()) });
    expect((await attempt(witness)).status).toBe(200);
    expect((await attempt(witness)).status).toBe(200);
    const refused = await attempt(witness, 'Something else');
    expect(refused.status).toBe(429);
    expect(refused.body.detail).toContain('20 reports a day');
  });
});

describe('the scam screen', () => {
  test('flags a request for money once, delivers it, and sanctions nobody', async () => {
    const { ann, ben, matchId } = await matchedPair();
    const send = (content: string, client_id: string) =>
      ben.ok(`POST /v1/messages/${matchId}`, { content, client_id });
    await send('Hello! Dinner is on me', 'a');
    expect(await rowsAbout(moderator, 'flags', ben)).toEqual([]);

    await send('Darling, can you send me $200 for a ticket?', 'b');
    await expect
      .poll(() => rowsAbout(moderator, 'flags', ben), { timeout: 10_000 })
      .toHaveLength(1);
    const [flag] = await rowsAbout(moderator, 'flags', ben);
    expect(flag).toMatchObject({ automatic: true, type: 'message' });
    expect(await storedQueue()).not.toContain('Darling');
    const { evidence } = await moderator.ok(`GET /v1/admin/flags/${flag.id}`);
    expect(evidence.messages.map(({ reported }) => reported)).toEqual([false, true]);
    expect(await ann.ok(`GET /v1/messages/${matchId}`)).toHaveLength(2);
    expect((await ben.ok('GET /v1/mod/status')).history).toEqual([]);

    await decide(moderator, flag, 'dismiss');
    await send('Darling, can you send me $200 for a ticket?', 'b');
    expect(await rowsAbout(moderator, 'flags', ben)).toEqual([]);
  });

  test('flags the same text to a fifth person', async () => {
    const [ben, ...others] = await Promise.all(Array.from({ length: 6 }, () => onboard()));
    for (const [index, other] of others.entries()) {
      expect(await rowsAbout(moderator, 'flags', ben)).toEqual([]);
      await other.ok(`POST /v1/matches/${ben.id}/like`);
      const { match_id } = await ben.ok(`POST /v1/matches/${other.id}/like`);
      const content = `Your smile caught my eye, I am a widowed engineer${'!'.repeat(index)}`;
      await ben.ok(`POST /v1/messages/${match_id}`, { content });
    }
    await expect
      .poll(() => rowsAbout(moderator, 'flags', ben), { timeout: 10_000 })
      .toMatchObject([{ automatic: true, reason: expect.stringContaining('5 people') }]);
  });
});
