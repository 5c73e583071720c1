import { describe, expect, test } from 'vitest';
import { runJobs } from '../../../src/jobs';
import { accountRef } from '../../../src/members/auth/accounts';
import { preferencesRef } from '../../../src/members/settings/preferences';
import { matchedPair, signInAs } from '../../support/members';
import { call, ok, setNow } from '../../support/server';
import { choose, matchWith, MINUTE_MS, newsMail, read, runMailIn, say, subjects } from './helpers';
import { mailServer } from './stand-ins';

async function openedPair() {
  const pair = await matchedPair();
  await Promise.all([read(pair.ann, pair.matchId), read(pair.ben, pair.matchId)]);
  return pair;
}

test('a match is mailed by the scheduled jobs once it has stayed unopened for ten minutes', async () => {
  const { ann, ben, matchId } = await matchedPair();
  await read(ben, matchId);
  await runMailIn(9);
  expect(await subjects(ann)).toEqual([]);

  setNow(Date.now() + 11 * MINUTE_MS);
  await runJobs();
  const [mail] = await newsMail(ann);
  expect(mail.subject).toBe('You have a new match on Earnest');
  expect(mail.text).toContain('You matched with Ben');
  expect(mail.text).toContain(`${process.env.SITE_URL}/chat/${matchId}`);
  expect(await subjects(ben)).toEqual([]);
});

test('one mail covers every chat, without what was written, however often the job runs', async () => {
  const { ann, ben, matchId } = await openedPair();
  await say(ben, matchId);
  await say(ben, matchId);
  const cy = await matchWith(ann, '<b>Cy</b>');
  await say(cy.partner, cy.matchId);

  await Promise.all([runMailIn(11), runMailIn(11), runMailIn(11)]);
  await runMailIn(11);
  await runMailIn(500);

  const mails = await newsMail(ann);
  expect(mails.map(({ subject }) => subject)).toEqual([
    'You have a new match and 3 unread messages on Earnest',
  ]);
  expect(mails[0].text).toContain('2 unread messages from Ben');
  expect(mails[0].text).toContain('1 unread message from <b>Cy</b>');
  const raw = mails[0].raw.replace(/=\r?\n/g, '');
  expect(raw).not.toContain('lighthouse');
  const html = raw.slice(raw.indexOf('text/html'));
  expect(html).toContain('&#60;b&#62;Cy');
  expect(html).not.toContain('<b>');
});

test('later news waits for the hour to pass, and does not repeat the match', async () => {
  const { ann, ben, matchId } = await matchedPair();
  await runMailIn(11);
  await say(ben, matchId);
  await runMailIn(70);
  expect(await subjects(ann)).toHaveLength(1);
  await runMailIn(72);
  expect(await subjects(ann)).toEqual([
    'You have a new match on Earnest',
    'You have an unread message on Earnest',
  ]);
});

test('a partner who keeps writing does not put the mail off', async () => {
  const { ann, ben, matchId } = await openedPair();
  await say(ben, matchId);
  const start = Date.now();
  setNow(start + 10 * MINUTE_MS);
  await say(ben, matchId);
  await runMailIn(11);
  expect(await subjects(ann)).toEqual(['You have 2 unread messages on Earnest']);
});

test('each kind of mail follows its own choice', async () => {
  const { ann, ben, matchId } = await matchedPair();
  await choose(ann, { mail_matches: false });
  await runMailIn(11);
  expect(await subjects(ann)).toEqual([]);
  // A mail that was not sent has not used up the hour.
  await say(ben, matchId);
  await runMailIn(12);
  expect(await subjects(ann)).toEqual(['You have an unread message on Earnest']);

  await choose(ann, { mail_matches: true, mail_messages: false });
  const cy = await matchWith(ann, 'Cy');
  await say(cy.partner, cy.matchId);
  await runMailIn(80);
  expect((await subjects(ann)).slice(1)).toEqual(['You have a new match on Earnest']);
});

type Pair = Awaited<ReturnType<typeof matchedPair>>;
const ban = async ({ id }: { id: number }) =>
  (await signInAs('admin')).ok(`POST /v1/admin/users/${id}/sanction`, {
    kind: 'permanent',
    reason: 'Scam',
  });

test.each<[string, (pair: Pair) => Promise<unknown>]>([
  ['has read it', ({ ann, matchId }) => read(ann, matchId)],
  ['has answered', ({ ann, matchId }) => say(ann, matchId)],
  ['was unmatched', ({ ann, ben }) => ben.ok(`POST /v1/matches/${ann.id}/unmatch`)],
  ['is banned', ({ ann }) => ban(ann)],
  ['has erased their profile', ({ ann }) => ann.ok('DELETE /v1/profiles/me')],
  ['has no account any more', ({ ann }) => accountRef(ann.id).delete()],
  ['was written to by someone now banned', ({ ben }) => ban(ben)],
])('no mail goes to a member who %s', async (_, change) => {
  const pair = await matchedPair();
  await say(pair.ben, pair.matchId);
  await change(pair);
  await runMailIn(11);
  expect(await subjects(pair.ann)).toEqual([]);
});

test('a run’s mails share connections', async () => {
  await runMailIn(1000);
  await Promise.all([matchedPair(), matchedPair()]);
  const server = await mailServer('takes');
  await runMailIn(11);
  expect(server.mails).toHaveLength(4);
  expect(server.connections).toBeLessThan(4);
});

describe('when the mail server fails', () => {
  async function waitingMail() {
    const pair = await openedPair();
    // Clears what earlier tests left queued.
    await runMailIn(1000);
    return pair;
  }

  test.each(['hangs up at once', 'asks to wait'] as const)(
    'and %s, messages still go and the next run sends the mail',
    async (behaviour) => {
      const { ann, ben, matchId } = await waitingMail();
      const server = await mailServer(behaviour);
      await say(ben, matchId);
      await runMailIn(11);

      server.behaviour = 'takes';
      await runMailIn(16);
      await runMailIn(100);
      expect(server.mails).toEqual([expect.stringContaining(`To: ${ann.email}`)]);
    },
  );
});

describe('unsubscribing', () => {
  async function mailedLink() {
    const pair = await matchedPair();
    await runMailIn(11);
    const [{ raw, text }] = await newsMail(pair.ann);
    expect(raw).toMatch(/^List-Unsubscribe-Post: List-Unsubscribe=One-Click\r?$/m);
    const link = new URL(/^List-Unsubscribe: <(.+)>/m.exec(raw)![1]);
    expect(link.origin).toBe(process.env.SITE_URL);
    expect(text).toContain(link.href);
    return { ...pair, request: `POST ${link.pathname}${link.search}` };
  }

  test('takes one POST with no sign-in, in either form encoding, and stops only mail', async () => {
    const { ann, ben, matchId, request } = await mailedLink();
    await choose(ann, { distance_unit: 'mi' });
    const multipart = new FormData();
    multipart.set('List-Unsubscribe', 'One-Click');
    await ok(request, multipart);
    await ok(request, new URLSearchParams({ 'List-Unsubscribe': 'One-Click' }));

    expect(await ann.ok('GET /v1/account/settings')).toMatchObject({
      mail_matches: false,
      mail_messages: false,
      push_messages: true,
      distance_unit: 'mi',
    });
    await say(ben, matchId);
    await runMailIn(100);
    expect(await subjects(ann)).toHaveLength(1);
  });

  test('refuses a token that is cut short, missing or made over to someone else', async () => {
    const { ann, ben, request } = await mailedLink();
    const [path] = request.split('?');
    const wrong = [request.slice(0, -1), request.replace(String(ann.id), String(ben.id))];
    for (const each of [...wrong, path, `${path}?token=`, `${path}?token=%C3%A9`]) {
      expect((await call(each)).status, each).toBe(400);
    }
    for (const member of [ann, ben]) {
      expect((await member.ok('GET /v1/account/settings')).mail_matches).toBe(true);
    }
  });

  test('stores nothing for an account that is gone', async () => {
    const { ann, request } = await mailedLink();
    await accountRef(ann.id).delete();
    await ok(request);
    expect((await preferencesRef(ann.id).get()).exists).toBe(false);
  });
});
