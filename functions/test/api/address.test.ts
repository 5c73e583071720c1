import { expect, test, vi } from 'vitest';
import { runJobs } from '../../src/jobs';
import { addressLinksOf } from '../../src/members/auth/address-change/address-links';
import { formerMailboxes } from '../../src/members/auth/former-mailboxes';
import { liftAddressBans } from '../../src/members/auth/mailbox-standing';
import { findProblems } from '../../src/operations/integrity/check-all';
import { auth } from '../../src/platform/firebase';
import { DAY_MS, RATES } from '../../src/shared/limits';
import { finishSignIn } from '../support/firebase-auth';
import {
  clientFor,
  matchedPair,
  newEmail,
  onboard,
  requestToken,
  signIn,
  signInAs,
} from '../support/members';
import { call, ok, setNow } from '../support/server';
import { decideCase, mailTo, report, sanction } from './moderation/helpers';
import { mailServer } from './notifications/stand-ins';

const admin = await signInAs('admin');
const tagged = (email: string, tag = 'again') => email.replace('@', `+${tag}@`);
const lastMail = async (email: string) => (await mailTo({ email })).at(-1)!;
const tokenIn = async (email: string) =>
  /\/address\?token=([\w-]+)/.exec((await lastMail(email)).text)?.[1];
const confirm = (token?: string) => call('POST /v1/auth/address/confirm', { token });
const trySignIn = async (email: string) =>
  call(`GET /v1/auth/consume?token=${await requestToken(email)}`);
const outcome = ({ status, body }) => [status, body.error];

async function ask(member, email = newEmail()) {
  expect(await member.ok('POST /v1/account/address', { email })).toEqual({ ok: true });
  return { email, token: await tokenIn(email) };
}

async function move(member, to = newEmail()) {
  expect((await confirm((await ask(member, to)).token)).status).toBe(200);
  return signIn(to);
}

test('two addresses that begin alike can be told apart, in both mails and on the page', async () => {
  const domain = `@${newEmail().slice(0, 8)}.example.com`;
  const [old, next] = [`jonas${domain}`, `jonas.neu${domain}`];
  const [oldMask, nextMask] = [`j•••s${domain}`, `j•••u${domain}`];
  const peek = (token?: string) => ok('POST /v1/auth/address/peek', { token });
  const { token } = await ask(await signIn(old), next);
  expect((await lastMail(next)).text).toContain(oldMask);
  expect(await peek(token)).toMatchObject({ from: oldMask, to: nextMask });
  await confirm(token);
  expect((await lastMail(old)).text).toContain(`${nextMask} instead of ${old}`);
  expect(await peek(await tokenIn(old))).toMatchObject({ from: nextMask, to: oldMask });
});

test('an account moves once the new address confirms, and keeps all that it had', async () => {
  const { ann, matchId } = await matchedPair();
  const email = `z${newEmail()}`;
  await ann.ok('POST /v1/account/address', { email: ` Ann <${email.toUpperCase()}> ` });
  const token = await tokenIn(email);
  expect((await lastMail(email)).text).not.toContain(ann.email);
  expect(await ok('POST /v1/auth/address/peek', { token })).toEqual({
    kind: 'move',
    from: `${ann.email[0]}•••@example.com`,
    to: `${email[0]}•••@example.com`,
  });
  expect((await ann.ok('GET /v1/auth/whoami')).email).toBe(ann.email);

  const { idToken } = await finishSignIn((await confirm(token)).body);
  expect((await clientFor(idToken).ok('GET /v1/auth/whoami')).email).toBe(email);
  expect(outcome(await confirm(token))).toEqual([401, 'link_invalid']);
  expect((await ann.call('GET /v1/auth/whoami')).status).toBe(401);
  expect((await auth.getUser(String(ann.id))).email).not.toBe(email);
  const moved = await signIn(email);
  expect(moved.id).toBe(ann.id);
  expect(await moved.ok('GET /v1/messages')).toMatchObject([{ match_id: matchId }]);
  expect((await admin.ok(`GET /v1/admin/lookup?email=${email}`)).id).toBe(ann.id);
  expect(await findProblems()).toEqual([]);

  const notice = await lastMail(ann.email);
  expect(notice.subject).toBe('Your email address on Earnest has changed');
  expect(notice.text).not.toContain(email);
  expect(
    JSON.stringify((await addressLinksOf(ann.id).get()).docs.map((link) => link.data())),
  ).not.toContain(await tokenIn(ann.email));
});

test('the old address can undo it for a week, and nothing that a thief does gets in the way', async () => {
  const owner = await onboard();
  const thief = await move(owner);
  const token = await tokenIn(owner.email);
  expect(outcome(await thief.call('POST /v1/account/address', { email: newEmail() }))).toEqual([
    409,
    'recently_moved',
  ]);
  expect(outcome(await trySignIn(owner.email))).toEqual([403, 'address_moved']);
  expect((await ask(await signIn(), owner.email)).token).toBeUndefined();
  await thief.ok('POST /v1/account/sign-out-everywhere');
  const again = await signIn(thief.email);

  expect((await confirm(token)).body.account_email).toBe(owner.email);
  expect((await again.call('GET /v1/auth/whoami')).status).toBe(401);
  expect((await signIn(owner.email)).id).toBe(owner.id);
  expect(outcome(await confirm(token))).toEqual([401, 'link_invalid']);

  const own = await signIn(thief.email);
  expect(own.id).not.toBe(owner.id);
  await sanction(admin, own, 'permanent');
  expect((await trySignIn(owner.email)).status).toBe(200);
});

test('after the week the undo is dead and the old address is free', async () => {
  const member = await signIn();
  await move(member);
  const token = await tokenIn(member.email);
  setNow(Date.now() + 7 * DAY_MS - 60_000);
  expect((await ok('POST /v1/auth/address/peek', { token })).kind).toBe('undo');
  setNow(Date.now() + 7 * DAY_MS + 1000);
  expect(outcome(await confirm(token))).toEqual([401, 'link_invalid']);
  expect((await signIn(member.email)).id).not.toBe(member.id);
});

test('a request dies with time, with a later request and with signing out everywhere', async () => {
  const member = await signIn();
  const [first, second] = [await ask(member), await ask(member)];
  expect((await confirm(first.token)).status).toBe(401);
  await member.ok('POST /v1/account/sign-out-everywhere');
  expect((await confirm(second.token)).status).toBe(401);
  const third = await ask(await signIn(member.email));
  setNow(Date.now() + 15 * 60_000);
  expect((await confirm(third.token)).status).toBe(401);
});

test('only its owner learns that an address is taken', async () => {
  const [member, other] = await Promise.all([signIn(), signIn()]);
  expect((await ask(member, other.email)).token).toBeUndefined();
  expect((await lastMail(other.email)).subject).toBe('This address is in use on Earnest');

  const { email, token } = await ask(member);
  expect((await member.ok('GET /v1/account/export')).address_changes).toEqual([]);
  await signIn(email);
  expect(outcome(await confirm(token))).toEqual([409, 'address_taken']);
  const same = await member.call('POST /v1/account/address', { email: member.email });
  expect(same.body.fields).toEqual({ email: 'That is already your email address.' });
});

test('a ban covers the mailbox that was left and the one that was moved to', async () => {
  const [before, between] = await Promise.all([signIn(), signIn()]);
  const moved = await move(before);
  await sanction(admin, moved, 'permanent');
  const asked = await ask(between);
  await sanction(admin, between, 'timeout', { hours: 1 });
  expect((await confirm(asked.token)).status).toBe(200);

  for (const email of [before.email, moved.email, between.email, asked.email]) {
    expect(outcome(await trySignIn(tagged(email)))).toEqual([403, 'address_banned']);
  }
  expect((await (await signIn(asked.email)).ok('GET /v1/auth/whoami')).status).toBe('timeout');
  const stranger = await ask(await signIn(), tagged(moved.email, 'other'));
  expect(outcome(await confirm(stranger.token))).toEqual([403, 'address_banned']);

  expect(await liftAddressBans(before.email, new Date())).toBe(1);
  expect((await trySignIn(tagged(before.email))).status).toBe(200);
});

test('a second account does not escape the first one’s ban by having moved', async () => {
  const first = await signIn();
  const second = await move(await signIn(tagged(first.email)));
  await sanction(admin, first, 'permanent');
  expect((await second.call('GET /v1/auth/whoami')).status).toBe(401);
  expect(outcome(await trySignIn(second.email))).toEqual([403, 'address_banned']);
});

test('blocks follow to both mailboxes, and those on the new one fall on the account that moves there', async () => {
  const [blocker, blocked, bystander, mover] = await Promise.all([
    onboard(),
    onboard(),
    onboard(),
    onboard(),
  ]);
  const sees = async ({ id }) =>
    (await blocker.call(`GET /v1/profiles/public/${id}`)).status === 200;
  await blocker.ok(`POST /v1/blocks/${blocked.id}`);
  const stranger = await onboard();
  await blocker.ok(`POST /v1/blocks/${stranger.id}`);
  const moved = await move(blocked);
  const onOld = await onboard({}, await signIn(tagged(blocked.email)));
  const onNew = await onboard({}, await signIn(tagged(moved.email)));
  expect(await sees(mover)).toBe(true);
  await move(mover, tagged(stranger.email));
  expect(await Promise.all([moved, onOld, onNew, mover, bystander].map(sees))).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
  expect(await blocker.ok('GET /v1/blocks')).toMatchObject([
    { id: stranger.id },
    { id: blocked.id },
  ]);
});

test('an undo sheds the blocks on the thief, and asking to sign in brings a lost undo link again', async () => {
  const [owner, thief, blocker] = await Promise.all([onboard(), onboard(), onboard()]);
  const seen = async ({ id }) => (await blocker.call(`GET /v1/profiles/public/${id}`)).status;
  await blocker.ok(`POST /v1/blocks/${thief.id}`);
  await move(owner, tagged(thief.email));
  expect(await seen(owner)).toBe(404);

  const lost = await tokenIn(owner.email);
  await ok('POST /v1/auth/magic-link', { email: owner.email, locale: 'de' });
  expect((await lastMail(owner.email)).subject).toContain('Adresse');
  expect((await confirm(await tokenIn(owner.email))).body.account_email).toBe(owner.email);
  expect((await confirm(lost)).status).toBe(401);
  expect([await seen(owner), await seen(thief)]).toEqual([200, 404]);
});

test('a report about a deleted account reaches its successor at a new address', async () => {
  const [reporter, first] = await Promise.all([onboard(), onboard()]);
  await report(reporter, first);
  await first.ok('DELETE /v1/account');
  const successor = await move(await signIn(first.email));
  expect((await decideCase(admin, first, 'ban')).status).toBe(200);
  expect((await successor.ok('GET /v1/auth/whoami')).status).toBe('banned');
});

test('the limit on sign-in links follows, and requests have limits of their own', async () => {
  const member = await signIn(newEmail());
  for (let count = 1; count < RATES.linksPerMailbox.max; count++) await requestToken(member.email);
  const { email, token } = await ask(member);
  await confirm(token);
  expect((await call('POST /v1/auth/magic-link', { email })).status).toBe(429);

  const eager = await signIn();
  for (let count = 0; count < RATES.moves.max; count++) await ask(eager);
  expect((await eager.call('POST /v1/account/address', { email: newEmail() })).status).toBe(429);
});

test('a role that was offered to the new address is not taken over', async () => {
  const email = newEmail();
  await admin.ok('POST /v1/admin/invite', { email, role: 'moderator' });
  expect((await lastMail(email)).text).toContain('as a moderator');
  const moved = await move(await signIn(), email);
  expect((await moved.ok('GET /v1/auth/whoami')).role).toBe('user');
});

test('a mail outage stops no move, and the job then tells the old address once', async () => {
  const member = await signIn();
  const { token } = await ask(member);
  await mailServer('hangs up at once');
  expect((await confirm(token)).status).toBe(200);
  vi.unstubAllEnvs();
  await runJobs();
  await runJobs();
  expect(await mailTo(member)).toHaveLength(1);
  expect((await confirm(await tokenIn(member.email))).body.account_email).toBe(member.email);
});

test('the export shows a change that can be undone, and erasure forgets both addresses', async () => {
  const member = await signIn();
  const moved = await move(member);
  expect((await moved.ok('GET /v1/account/export')).address_changes).toEqual([
    { from: member.email, to: moved.email, undo_until: expect.any(String) },
  ]);
  await moved.ok('DELETE /v1/account');
  expect((await addressLinksOf(member.id).get()).size).toBe(0);
  const former = formerMailboxes.where('member_id', '==', member.id);
  expect((await former.get()).size).toBe(1);
  setNow(Date.now() + 31 * DAY_MS);
  await runJobs();
  expect((await former.get()).size).toBe(0);
});
