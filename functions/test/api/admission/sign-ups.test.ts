import { afterEach, expect, test } from 'vitest';
import { BLOCKED_DOMAINS } from '../../../src/shared/admission';
import { mailAt } from '../../support/mail';
import { type Member, newEmail, onboard, signIn, signInAs } from '../../support/members';
import { call, ok } from '../../support/server';
import { admitBy, askForLink, join, tryToJoin } from './helpers';

const [admin, moderator, member] = await Promise.all([
  signInAs('admin'),
  signInAs('moderator'),
  signIn(),
]);
const set = (body: object) => admin.ok('PUT /v1/admin/sign-ups', body);
afterEach(() => set({ mode: 'open', blocked_domains: [] }));

const at = (domain: string) => newEmail().replace('example.com', domain);
const outcome = ({ status, body }) => body.error ?? status;
const lastMail = async (email: string) => (await mailAt(email)).at(-1)!;
const eventCode = async () =>
  (await moderator.ok('POST /v1/admin/invites', { label: 'A fair', max_uses: 9, days: 1 })).code;
async function invited(email = newEmail()) {
  await admin.ok('POST /v1/admin/invite', { email });
  return email;
}

test('keeps what a request leaves out, stores nothing of a refused one, and logs each change once', async () => {
  expect(await admin.ok('GET /v1/admin/sign-ups')).toEqual({ mode: 'open', blocked_domains: [] });
  await set({ blocked_domains: '@Spam.example\nann@bücher.example, spam.example' });
  await set({ mode: 'review' });
  const stored = { mode: 'review', blocked_domains: ['spam.example', 'xn--bcher-kva.example'] };
  expect(await set(stored)).toEqual(stored);

  const tooMany = Array.from({ length: BLOCKED_DOMAINS + 1 }, (_, index) => `d${index}.example`);
  for (const [blocked_domains, named] of [
    [['a.example', 'gmail'], '“gmail”'],
    [tooMany, 'limit'],
  ]) {
    const { status, body } = await admin.call('PUT /v1/admin/sign-ups', {
      mode: 'paused',
      blocked_domains,
    });
    expect([status, body.fields.blocked_domains]).toEqual([
      400,
      expect.stringContaining(named as string),
    ]);
  }
  expect(await moderator.ok('GET /v1/admin/sign-ups/mode')).toEqual({ mode: 'review' });
  expect(await admin.ok('GET /v1/admin/audit?action=sign_ups_changed')).toMatchObject([
    { actor: { id: admin.id }, detail: 'From open to review.' },
    { detail: 'Blocked spam.example, xn--bcher-kva.example.' },
  ]);
});

test('a pause stops a link that was mailed before it, and only the mail tells a stranger why', async () => {
  const earlier = await askForLink();
  await set({ mode: 'paused' });
  expect(outcome(await earlier())).toBe('sign_ups_paused');

  const stranger = newEmail();
  const ask = async (email: string) => Object.keys(await ok('POST /v1/auth/magic-link', { email }));
  expect(await ask(stranger)).toEqual(await ask(member.email));
  expect((await lastMail(stranger)).text).toContain('not taking new members');
  expect((await lastMail(stranger)).text).not.toContain('token=');
  expect((await lastMail(member.email)).text).toContain('token=');
  expect(outcome(await tryToJoin(undefined, member.email))).toBe(200);

  await set({ mode: 'open' });
  expect(outcome(await earlier())).toBe(200);
});

test.each(['open', 'invite', 'waitlist'])(
  'where admission is %s, a pause lets in an admin’s invitation and an event’s code, but no member’s',
  async (way) => {
    const [{ code }, forEvent] = [await member.ok('GET /v1/invites/me'), await eventCode()];
    admitBy(way);
    await set({ mode: 'paused', blocked_domains: ['spam.example'] });

    expect(outcome(await tryToJoin())).toBe('sign_ups_paused');
    expect(outcome(await tryToJoin(code))).toBe('sign_ups_paused');
    expect(await ok(`GET /v1/invites/check?code=${code}`)).toEqual({ valid: false, paused: true });
    expect(await ok(`GET /v1/invites/check?code=${forEvent}`)).toEqual({ valid: true });
    expect((await join(forEvent)).waiting).toBe(false);
    expect(outcome(await tryToJoin(forEvent, at('spam.example')))).toBe('domain_blocked');
    const guest = await invited(at('spam.example'));
    expect((await join(undefined, guest)).waiting).toBe(false);
    expect((await mailAt(guest)).filter(({ text }) => !text.includes('token='))).toEqual([]);
  },
);

test('someone on the waitlist still signs in during a pause, and can use an invitation', async () => {
  const { code } = await member.ok('GET /v1/invites/me');
  admitBy('waitlist');
  const { email } = await join();
  await set({ mode: 'paused' });
  expect((await join(undefined, email)).waiting).toBe(true);
  expect((await join(code, email)).waiting).toBe(false);
});

test('a blocked domain opens no account, and its members still sign in', async () => {
  const { email } = await signIn(at('bücher.example'));
  const earlier = await askForLink(undefined, at('mail.BÜCHER.example'));
  await set({ blocked_domains: ['bücher.example'] });

  expect(outcome(await earlier())).toBe('domain_blocked');
  const stranger = at('xn--bcher-kva.example');
  expect(outcome(await tryToJoin(undefined, stranger))).toBe('domain_blocked');
  expect((await lastMail(stranger)).text).toContain('use another address');
  expect(outcome(await tryToJoin(undefined, email))).toBe(200);
  expect(outcome(await tryToJoin(undefined, at('bucher.example')))).toBe(200);
});

test('nobody moves to a blocked domain, but a move away from one can be undone', async () => {
  const [mover, leaver] = [await signIn(), await signIn(at('spam.example'))];
  const tokenAt = async (email: string) =>
    /\/address\?token=([\w-]+)/.exec((await lastMail(email)).text)?.[1];
  const confirm = async (email: string) =>
    outcome(await call('POST /v1/auth/address/confirm', { token: await tokenAt(email) }));
  const [blocked, allowed] = [at('spam.example'), newEmail()];
  await mover.ok('POST /v1/account/address', { email: blocked });
  await set({ blocked_domains: ['spam.example'] });

  expect(await confirm(blocked)).toBe('domain_blocked');
  for (const email of [blocked, leaver.email])
    expect(outcome(await mover.call('POST /v1/account/address', { email }))).toBe('domain_blocked');
  await leaver.ok('POST /v1/account/address', { email: allowed });
  expect([await confirm(allowed), await confirm(leaver.email)]).toEqual([200, 200]);
});

test('under review a newcomer waits from the end of the wizard, unless an admin invited them', async () => {
  const waits = async (each: Member) => (await each.ok('GET /v1/auth/whoami')).awaiting_review;
  const sees = async (viewer: Member, { id }: Member) =>
    (await viewer.ok('GET /v1/matches/search')).items.some((card) => card.id === id);
  const [earlier, dormant] = [await onboard(), await signIn()];
  await set({ mode: 'review' });

  const newcomer = await signIn();
  const tooEarly = await newcomer.call('PUT /v1/onboarding/state', { step: 'partner', data: {} });
  expect([tooEarly.status, await waits(newcomer)]).toEqual([400, false]);
  await onboard({}, newcomer);
  await earlier.ok('POST /v1/onboarding/reset');
  await onboard({}, earlier);
  const guest = await onboard({}, await signIn(await invited()));
  expect(await Promise.all([newcomer, earlier, guest].map(waits))).toEqual([true, false, false]);
  expect(await sees(earlier, newcomer)).toBe(false);
  expect((await admin.ok(`GET /v1/admin/users?email=${newcomer.email}`)).items).toMatchObject([
    { standing: 'review' },
  ]);

  await moderator.ok('POST /v1/admin/review', { user_ids: [newcomer.id] });
  expect(await sees(earlier, newcomer)).toBe(true);

  // Accounts that were opened ahead of a wave must not get round a pause.
  await set({ mode: 'paused' });
  expect(await waits(await onboard({}, dormant))).toBe(true);
});

test('under review the waitlist still holds, and an invitation skips only that', async () => {
  const { code } = await member.ok('GET /v1/invites/me');
  admitBy('waitlist');
  await set({ mode: 'review' });
  const [listed, guest] = [await onboard({}, await join()), await onboard({}, await join(code))];
  const stateOf = (each: Member) => each.ok('GET /v1/auth/whoami');
  expect(await stateOf(guest)).toMatchObject({ waiting: false, awaiting_review: true });
  expect(await stateOf(listed)).toMatchObject({ waiting: true, awaiting_review: true });
  await moderator.ok('POST /v1/admin/review', { user_ids: [listed.id] });
  expect(await stateOf(listed)).toMatchObject({ waiting: true, awaiting_review: false });
});
