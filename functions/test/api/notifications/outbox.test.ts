import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { runJobs, runSchedule } from '../../../src/jobs';
import { community } from '../../../src/shared/community';
import { DAY_MS, HOUR_MS } from '../../../src/shared/limits';
import { smallPhoto, uploadForm } from '../../support/images';
import { matchedPair, newEmail, onboard, signIn, signInAs } from '../../support/members';
import { ok, setNow } from '../../support/server';
import { everyDocument } from '../../support/stored-data';
import { decideCase, mailTo, report, sanction, several } from '../moderation/helpers';
import { choose, matchWith, MINUTE_MS, read, say } from './helpers';
import { mailServer } from './stand-ins';

const admin = await signInAs('admin');
const state = () => admin.ok('GET /v1/admin/mail');

function deliverAt(time: number) {
  setNow(time);
  return runSchedule('delivery');
}

async function takenBy(server: { mails: string[] }, { email }: { email: string }) {
  const mails = await Promise.all(server.mails.map((raw) => simpleParser(raw)));
  return mails.filter(({ to }) => to.text === email);
}
const subjectsAt = async (server, member) =>
  (await takenBy(server, member)).map(({ subject }) => subject).sort();

beforeEach(() => runJobs());

test('with the mail server down, each decision of staff arrives once when it is back', async () => {
  const [banned, warned, appellant, edited, held, rejected, deleted] = await several(7);
  const { sanction: appealed } = await sanction(admin, appellant, 'warning');
  await appellant.ok('POST /v1/mod/appeal', { message: 'Please', sanction_id: appealed.id });
  await edited.ok('PUT /v1/profiles/me', { bio: 'Rude words' });
  await rejected.ok('POST /v1/verification/pose');
  await rejected.ok('POST /v1/verification/selfie', uploadForm(smallPhoto));
  await runJobs();

  const server = await mailServer('hangs up at once');
  await sanction(admin, banned, 'permanent');
  await sanction(admin, warned, 'warning');
  await admin.ok(`POST /v1/admin/bans/${appealed.id}/resolve`, { action: 'deny' });
  await admin.ok(`POST /v1/admin/users/${edited.id}/remove`, { what: 'bio', reason: 'Rude' });
  await admin.ok(`POST /v1/admin/users/${held.id}/hold`);
  await admin.ok(`POST /v1/admin/verifications/${rejected.id}`, { action: 'reject', reason: 'No' });
  await admin.ok(`POST /v1/admin/users/${deleted.id}/delete_profile`, { reason: 'A shop' });
  await runJobs();

  server.behaviour = 'takes';
  await Promise.all([runJobs(), runJobs()]);
  await runJobs();
  const members = [banned, warned, appellant, edited, held, rejected, deleted];
  expect(await Promise.all(members.map((member) => subjectsAt(server, member)))).toEqual([
    ['Your Earnest account has been banned'],
    ['A warning about your Earnest account'],
    ['Your appeal to Earnest was denied'],
    ['Something was removed from your Earnest profile'],
    ['Your Earnest profile is on hold'],
    ['We could not verify your Earnest profile'],
    ['Your Earnest profile has been deleted'],
  ]);
  expect((await deleted.ok('GET /v1/mod/status')).profile_deletions).toEqual([
    { at: expect.any(String), reason: 'A shop' },
  ]);
});

test('a welcome and a reporter’s mail outlive a server that is killed while the mail server is silent', async () => {
  const [ann, ben] = await several(2);
  await report(ann, ben);
  vi.spyOn(community, 'admission', 'get').mockReturnValue('waitlist');
  const waiting = await onboard();
  const server = await mailServer('greets when told');
  await admin.ok('POST /v1/admin/waitlist/admit', { user_ids: [waiting.id] });
  await decideCase(admin, ben, 'dismiss');

  const command = ['--import', 'tsx', 'functions/src/cli.ts', 'run-jobs', 'delivery'];
  const sender = spawn(process.execPath, command, { stdio: 'ignore' });
  onTestFinished(() => void sender.kill('SIGKILL'));
  await expect.poll(() => server.connections, { timeout: 90_000 }).toBe(2);
  sender.kill('SIGKILL');
  await once(sender, 'exit');

  server.behaviour = 'takes';
  await deliverAt(Date.now() + 2 * MINUTE_MS);
  expect([await subjectsAt(server, waiting), await subjectsAt(server, ann)]).toEqual([
    ['Your wait for Earnest is over'],
    ['We have reviewed your report'],
  ]);
}, 120_000);

test('a mail that may have been taken goes again with the same Message-ID', async () => {
  const [ann, ben] = await several(2);
  const server = await mailServer('hangs up after the mail');
  await sanction(admin, ann, 'permanent');
  await runJobs();
  server.behaviour = 'takes';
  await sanction(admin, ben, 'permanent');
  await runJobs();
  const ids = async (member) => (await takenBy(server, member)).map((mail) => mail.messageId);
  const [first, ...repeats] = await ids(ann);
  expect(new Set(repeats)).toEqual(new Set([first]));
  expect(await ids(ben)).toEqual([expect.not.stringContaining(first)]);
});

test('tries grow rarer and end after three days; admins see that, and can send it again', async () => {
  const ann = await onboard();
  const server = await mailServer('hangs up at once');
  const start = Date.now();
  setNow(start);
  await sanction(admin, ann, 'permanent');
  async function triesAt(...minutes: number[]) {
    const before = server.connections;
    for (const minute of minutes) await deliverAt(start + minute * MINUTE_MS);
    return server.connections - before;
  }
  expect(await triesAt(0, 1, 2)).toBe(3);
  expect(await triesAt(30, 31, 35, 45)).toBe(2);
  expect(await triesAt(600, 630, 659, 660)).toBe(2);
  await deliverAt(start + 3 * DAY_MS - HOUR_MS);
  expect(await state()).toMatchObject({
    waiting: 1,
    oldest_queued_at: new Date(start).toISOString(),
    problem: 'unreachable',
    failed_total: 0,
  });

  await deliverAt(start + 3 * DAY_MS);
  expect(await state()).toMatchObject({
    waiting: 0,
    failed_total: 1,
    failed: [{ kind: 'sanction', email: ann.email, problem: 'unreachable' }],
  });
  server.behaviour = 'takes';
  expect(await triesAt(5000)).toBe(0);

  expect(await admin.ok('POST /v1/admin/mail/retry')).toEqual({ queued: 1 });
  await runSchedule('delivery');
  expect(await subjectsAt(server, ann)).toEqual(['Your Earnest account has been banned']);
  expect(await state()).toMatchObject({ waiting: 0, failed: [] });
});

test('an unknown address fails at once, admins are not told who reported, and erasure takes the mail', async () => {
  const [ann, ben, cat] = await several(3);
  await report(ann, ben);
  const server = await mailServer('knows no such address');
  await decideCase(admin, ben, 'warn');
  await runJobs();
  const { failed } = await state();
  expect(failed.map(({ kind, email, problem }) => [kind, email, problem]).sort()).toEqual([
    ['report_decided', null, 'unknown_address'],
    ['sanction', ben.email, 'unknown_address'],
  ]);

  server.behaviour = 'hangs up at once';
  await admin.ok('POST /v1/admin/invite', { email: cat.email, role: 'moderator' });
  await sanction(admin, cat, 'warning');
  const { queued_mail } = await cat.ok('GET /v1/account/export');
  expect(queued_mail.map(({ kind }) => kind).sort()).toEqual(['invitation', 'sanction']);
  for (const member of [ann, ben, cat]) await member.ok('DELETE /v1/account');
  expect(Object.keys(await everyDocument()).filter((path) => /^mailQueue/.test(path))).toEqual([]);
});

test('an invitation made while mail is down stands and arrives, unless it is withdrawn', async () => {
  const [email, withdrawn] = [newEmail(), newEmail()];
  await mailServer('hangs up at once');
  await admin.ok('POST /v1/admin/invite', { email, role: 'moderator' });
  await admin.ok('POST /v1/admin/invite', { email: withdrawn, role: 'moderator' });
  await runJobs();
  await admin.ok('POST /v1/admin/invite/withdraw', { email: withdrawn });
  vi.unstubAllEnvs();

  const [{ text }, ...more] = await mailTo({ email });
  expect([more, await mailTo({ email: withdrawn })]).toEqual([[], []]);
  const token = /token=([\w-]+)/.exec(text)![1];
  expect((await ok(`GET /v1/auth/consume?token=${token}`)).role).toBe('moderator');
});

describe('a mail that was held up says what is so when it goes', () => {
  test('of a ban that has been lifted, and a hold that has ended', async () => {
    const [ann, ben] = await several(2);
    await sanction(admin, ann, 'permanent');
    await admin.ok(`POST /v1/admin/users/${ann.id}/unban`);
    await admin.ok(`POST /v1/admin/users/${ben.id}/hold`);
    await admin.ok(`DELETE /v1/admin/users/${ben.id}/hold`);
    const mails = [...(await mailTo(ann)), ...(await mailTo(ben))];
    const text = (start: string) => mails.find(({ subject }) => subject.includes(start))!.text;
    expect(text('has been banned')).toMatch(/not restricted.*since been reversed/s);
    expect(text('is on hold')).toContain('since ended');
  });

  test('at the address that the member has by then', async () => {
    const [ann, email] = [await signIn(), newEmail()];
    await ann.ok('POST /v1/account/address', { email });
    const token = /token=([\w-]+)/.exec((await mailTo({ email }))[0].text)![1];
    await sanction(admin, ann, 'warning');
    await ok('POST /v1/auth/address/confirm', { token });
    const subjects = async (to) => (await mailTo(to)).map(({ subject }) => subject);
    expect(await subjects({ email })).toContain('A warning about your Earnest account');
    expect(await subjects(ann)).toEqual(['Your email address on Earnest has changed']);
  });

  test('one digest after hours of outage, without who has left, and the next an hour later', async () => {
    const { ann, ben, matchId } = await matchedPair();
    await read(ann, matchId);
    const cy = await matchWith(ann, 'Cy');
    await choose(cy.partner, { mail_matches: false });
    const server = await mailServer('hangs up at once');
    const start = Date.now();
    async function runAt(minutes: number) {
      setNow(start + minutes * MINUTE_MS);
      await runJobs();
    }
    for (const minutes of [20, 100, 200]) {
      await say(ben, matchId);
      await runAt(minutes);
    }
    await cy.partner.ok(`POST /v1/blocks/${ann.id}`);
    server.behaviour = 'takes';
    await runAt(300);
    await say(ben, matchId);
    await runAt(355);
    const [digest, ...more] = await takenBy(server, ann);
    expect([digest.subject, more]).toEqual(['You have 3 unread messages on Earnest', []]);
    expect(digest.text).not.toContain('Cy');
    await runAt(361);
    expect(await takenBy(server, ann)).toHaveLength(2);
  });

  test('nothing to someone who has unsubscribed meanwhile', async () => {
    const { ann, ben } = await matchedPair();
    await (await onboard()).ok(`POST /v1/matches/${ann.id}/like`);
    const server = await mailServer('hangs up at once');
    setNow(Date.now() + 11 * MINUTE_MS);
    await runJobs();
    await choose(ann, { mail_matches: false, mail_likes: false });
    server.behaviour = 'takes';
    await deliverAt(Date.now() + 12 * MINUTE_MS);
    expect([await takenBy(server, ann), await takenBy(server, ben)]).toMatchObject([
      [],
      [{ subject: 'You have a new match on Earnest' }],
    ]);
  });
});

test('a danger alert goes before the mail that was queued ahead of it', async () => {
  const [ann, ben] = await several(2);
  const server = await mailServer('takes');
  for (let count = 0; count < 8; count++)
    await admin.ok('POST /v1/admin/invite', { email: newEmail() });
  await report(ann, ben, { category: 'threat' });
  await runSchedule('delivery');
  expect(server.mails.filter((raw) => raw.includes('You are invited'))).toHaveLength(8);
  // Three go at once.
  expect(server.mails.slice(0, 3).join()).toContain('An urgent report is waiting');
});

test('the mail server is greeted with the site’s host name', async () => {
  const server = await mailServer('takes');
  vi.stubEnv('SITE_URL', 'https://dating.example');
  await ok('POST /v1/auth/magic-link', { email: newEmail() });
  expect(server.names).toEqual(['dating.example']);
});
