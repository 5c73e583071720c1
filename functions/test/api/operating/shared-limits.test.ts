import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { solve } from '../../../../scripts/bench/flood/client';
import { runTrial } from '../../../../scripts/bench/flood/trial';
import { LINKS } from '../../../src/members/auth/newcomer-mail';
import { db } from '../../../src/platform/firebase';
import { requestCounts } from '../../../src/platform/request-counts';
import { HOUR_MS, RATES } from '../../../src/shared/limits';
import { fillHour } from '../../support/flood';
import { mailAt } from '../../support/mail';
import { newEmail, signIn, signInAs } from '../../support/members';
import { call, origin, setNow } from '../../support/server';
import { admitBy, askForLink } from '../admission/helpers';

const LINK = 'POST /v1/auth/magic-link';
const NOTICE = 'POST /v1/complaints';
const admin = await signInAs('admin');

beforeEach(() => db.recursiveDelete(requestCounts));

const ask = (email: string, more = {}, headers = {}) => call(LINK, { email, ...more }, { headers });
const tagged = (email: string) => email.replace('@', `+${randomUUID()}@`);

async function proofFor(request: string, body: object, options = {}) {
  const refused = await call(request, body, options);
  expect([refused.status, refused.body.error]).toEqual([429, 'rate_limited']);
  return solve(refused.body.challenge);
}

async function withProof(request: string, body: object, options = {}) {
  return call(request, { ...body, proof: await proofFor(request, body, options) }, options);
}

async function openNewestLink(email: string) {
  const query = /\?token=[\w-]+/.exec((await mailAt(email)).at(-1)!.text)![0];
  return (await call(`GET /v1/auth/consume${query}`)).status;
}

const eventCode = async (max_uses: number) =>
  (await admin.ok('POST /v1/admin/invites', { label: 'Quiz', max_uses, days: 1 })).code;

describe('a stranger who uses up', () => {
  test('a mailbox costs its owner one proof, which works once, for her request and not for long', async () => {
    const email = newEmail();
    for (let n = 0; n < 5; n++) await ask(tagged(email));
    const proof = await proofFor(LINK, { email });
    const { challenge, solution } = JSON.parse(atob(proof));
    const easier = { ...challenge, parameters: { ...challenge.parameters, cost: 1 } };
    const refusals = [
      await ask(tagged(email), { proof }),
      await ask(email, { proof: 'nonsense' }),
      await ask(email, { proof: { challenge, solution: { counter: 0, derivedKey: '00' } } }),
      await ask(email, { proof: { challenge: easier, solution } }),
    ];
    setNow(Date.now() + 6 * 60_000);
    refusals.push(await ask(email, { proof }));
    vi.restoreAllMocks();
    for (const { status, body } of refusals)
      expect([status, body.challenge]).toEqual([429, expect.any(Object)]);

    const twice = await Promise.all([ask(email, { proof }), ask(email, { proof })]);
    expect(twice.map(({ status }) => status).sort()).toEqual([200, 429]);
    expect(await openNewestLink(email)).toBe(200);
  });

  test('an exact address has mailed its owner links that work, and the refusal says so', async () => {
    const { email } = await signIn(newEmail());
    for (let n = 1; n < 5; n++) await ask(email);
    const { status, body } = await ask(email);
    expect([status, body.challenge]).toEqual([429, undefined]);
    expect(body.detail).toContain('already emailed you a link that still works');
    expect(await openNewestLink(email)).toBe(200);
  });

  test('a guest’s address stops neither her invitation’s code nor an invitation by staff', async () => {
    admitBy('invite');
    const [email, invite] = [newEmail(), await eventCode(1)];
    for (let n = 0; n < 5; n++) await ask(email);
    expect((await withProof(LINK, { email, invite })).status).toBe(200);
    expect(await openNewestLink(email)).toBe(200);
    await admin.ok('POST /v1/admin/invite', { email, role: 'moderator' });
  });

  test('the moves to a mailbox stops neither its sign-in nor its owner’s move', async () => {
    const [stranger, owner, email] = [
      await signIn(newEmail()),
      await signIn(newEmail()),
      newEmail(),
    ];
    for (let n = 0; n < 5; n++) await stranger.ok('POST /v1/account/address', { email });
    expect((await ask(email)).status).toBe(200);
    expect((await withProof('POST /v1/account/address', { email }, owner)).status).toBe(200);
  });
});

test.each([
  ['an IPv6 /64', '2001:db8:0:1::1', '2001:DB8::1:ffff:0:0:2', '2001:db8:0:2::1'],
  ['a forged first hop', '192.0.2.1, 203.0.113.1', '192.0.2.2, 203.0.113.1', '203.0.113.2'],
  ['a forged word', 'one, 203.0.113.3', 'two, ::ffff:203.0.113.3, 10.0.0.1', '203.0.113.4'],
])('one network is one, despite %s', async (_, ...forwarded) => {
  vi.stubEnv('SIGN_IN_LINKS_PER_IP', '1');
  const statuses = [];
  for (const header of forwarded)
    statuses.push((await ask(newEmail(), {}, { 'X-Forwarded-For': header })).status);
  expect(statuses).toEqual([200, 429, 200]);
});

test('a proof gets harder as a flood grows, up to four times', async () => {
  vi.stubEnv('SIGN_IN_LINKS_OVERALL', '1');
  await ask(newEmail());
  const costs = [];
  for (const more of [0, 500, 500, 100]) {
    await fillHour(`proofs for ${LINKS}`, more);
    costs.push((await ask(newEmail())).body.challenge.parameters.cost);
  }
  expect(costs.map((cost) => cost / costs[0])).toEqual([1, 2.5, 4, 4]);
});

test('past the cap only members and the invited are mailed, and no reply tells who they are', async () => {
  const [member, stranger, invited, guest] = [
    (await signIn(newEmail())).email,
    newEmail(),
    newEmail(),
    newEmail(),
  ];
  await admin.ok('POST /v1/admin/invite', { email: invited, role: 'user' });
  const invite = await eventCode(1);
  vi.stubEnv('SIGN_IN_LINKS_OVERALL', '3');
  await fillHour(LINKS, 5);
  const last = newEmail();
  expect((await withProof(LINK, { email: last })).body.members_only).toBeUndefined();
  expect(await mailAt(last)).toHaveLength(1);

  const replies = await Promise.all(
    [member, stranger, invited].map((email) => withProof(LINK, { email })),
  );
  for (const { status, body } of replies)
    expect([status, body.members_only, Object.keys(body)]).toEqual([
      200,
      true,
      Object.keys(replies[0].body),
    ]);
  const mailed = async (email: string) => (await mailAt(email)).length;
  expect([await mailed(member), await mailed(stranger), await mailed(invited)]).toEqual([2, 0, 2]);

  expect((await withProof(LINK, { email: guest, invite })).body.members_only).toBeUndefined();
  expect(await mailed(guest)).toBe(1);
  // A code is no way round the cap: it is good for three links a use.
  const others = [newEmail(), newEmail(), newEmail()];
  for (const email of others) await withProof(LINK, { email, invite });
  expect(await Promise.all(others.map(mailed))).toEqual([1, 1, 0]);

  // Nor does an outage tell, in which only a member's mail could fail.
  vi.stubEnv('SMTP_URL', 'smtp://127.0.0.1:1');
  expect((await withProof(LINK, { email: member })).status).toBe(200);
  vi.stubEnv('SMTP_URL', 'outbox');

  setNow(Date.now() + HOUR_MS);
  await ask(stranger);
  expect(await mailed(stranger)).toBe(1);
}, 120_000);

describe('a notice', () => {
  const notice = (email = newEmail()) => ({
    kind: 'threat',
    location: randomUUID(),
    explanation: 'He says that he will come to my house.',
    name: 'Ann',
    email,
    good_faith: true,
  });

  test('gets in past its mailbox’s limit with a proof, but buys no receipt', async () => {
    const email = newEmail();
    for (let n = 0; n < RATES.complaintsPerAddress.max; n++) await call(NOTICE, notice(email));
    expect((await withProof(NOTICE, notice(email))).status).toBe(200);
    expect(await mailAt(email)).toHaveLength(RATES.complaintsPerAddress.max);
  });

  test('gets in past the site’s limit likewise, and is kept once if it comes twice', async () => {
    await fillHour('urgent notices', RATES.complaintsOverall.max);
    await fillHour('receipts of urgent notices', RATES.complaintsOverall.max);
    const sent = notice();
    const body = { ...sent, proof: await proofFor(NOTICE, sent) };
    const [first, again] = [await call(NOTICE, body), await call(NOTICE, body)];
    expect([first.status, again.body]).toEqual([200, first.body]);
    expect(await mailAt(sent.email)).toEqual([]);
  });
});

test('a member, a moderator, guests on one network and a notice all get in through a flood', async () => {
  const [member, moderator] = [
    (await signIn(newEmail())).email,
    (await signInAs('moderator')).email,
  ];
  vi.stubEnv('SIGN_IN_LINKS_PER_IP', '2');
  vi.stubEnv('SIGN_IN_LINKS_OVERALL', '30');
  await fillHour('urgent notices', RATES.complaintsOverall.max - 4);
  const { visits } = await runTrial({ origin, member, moderator, guests: 3, requests: 30 });
  expect(visits.map(({ problem, neededProof }) => problem ?? neededProof)).toEqual(
    Array(6).fill(true),
  );
}, 120_000);

test('guests who all open their links at the same moment all get in', async () => {
  const invite = await eventCode(20);
  const links = await Promise.all(Array.from({ length: 20 }, () => askForLink(invite)));
  const replies = await Promise.all(links.map((open) => open()));
  expect(replies.map(({ status }) => status)).toEqual(Array(20).fill(200));
});
