import { describe, expect, test, vi } from 'vitest';
import { passkeysRef } from '../../../src/members/auth/passkeys/passkey-store';
import { db } from '../../../src/platform/firebase';
import { quotaRef } from '../../../src/platform/quota';
import { community } from '../../../src/shared/community';
import { PASSKEYS, RATES } from '../../../src/shared/limits';
import { adminCommands } from '../../../src/staff/admin/commands';
import {
  addPasskey,
  createPasskey,
  FLAGS,
  freshAnswer,
  signInWith,
  type SoftPasskey,
} from '../../support/authenticator';
import { finishSignIn, firebaseAuth, renewToken } from '../../support/firebase-auth';
import { mailAt } from '../../support/mail';
import { clientFor, newEmail, signIn, signInAs } from '../../support/members';
import { call, ok, setNow } from '../../support/server';
import { everyDocument } from '../../support/stored-data';

const LIST = 'GET /v1/account/passkeys';
const OPTIONS = 'POST /v1/account/passkeys/options';
const ADD = 'POST /v1/account/passkeys';
const CHALLENGE = 'POST /v1/auth/passkey/options';
const SIGN_OUT = 'POST /v1/account/sign-out-everywhere';
const REFUSED = { status: 401, body: { error: 'passkey_invalid' } };

const send = (answer: object) => call('POST /v1/auth/passkey', answer);
const tryWith = async (passkey: SoftPasskey) => send(await freshAnswer(passkey));

async function withPasskey() {
  const member = await signIn();
  return { member, passkey: await addPasskey(member) };
}

async function openAddressLink(email: string) {
  const tokens = (await mailAt(email)).map(({ text }) => /address\?token=([\w-]+)/.exec(text)?.[1]);
  const link = await ok('POST /v1/auth/address/confirm', { token: tokens.findLast(Boolean) });
  return clientFor((await finishSignIn(link)).idToken);
}

test('a passkey is mailed about once, signs in without mail, and is exported and erased', async () => {
  const { member, passkey } = await withPasskey();
  await member.ok(ADD, passkey.registration);
  const mails = await mailAt(member.email);
  expect(mails.filter(({ subject }) => subject.includes('passkey'))).toHaveLength(1);

  const session = await signInWith(passkey);
  expect(Object.keys(session.reply).sort()).toEqual(['account_email', 'email', 'link']);
  expect(await session.ok('GET /v1/auth/whoami')).toMatchObject({ id: member.id });
  expect(await mailAt(member.email)).toHaveLength(mails.length);
  const listed = await session.ok(LIST);
  expect(listed).toMatchObject([{ id: passkey.id, last_used_at: expect.any(String) }]);
  expect((await session.ok('GET /v1/account/export')).passkeys).toEqual(listed);

  await session.ok('DELETE /v1/account');
  expect((await passkeysRef(member.id).get()).exists).toBe(false);
  expect(await tryWith(passkey)).toMatchObject(REFUSED);
});

test('a challenge stores nothing, works once, and expires', async () => {
  const { passkey } = await withPasskey();
  const before = await everyDocument();
  const [answer, late] = [await freshAnswer(passkey), await freshAnswer(passkey)];
  expect(await everyDocument()).toEqual(before);

  const replies = await Promise.all([send(answer), send(answer)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 401]);
  setNow(Date.now() + PASSKEYS.challengeMs);
  expect(await send(late)).toMatchObject(REFUSED);
});

test('an answer for another site, purpose, key or member is refused', async () => {
  const [{ member, passkey }, other] = await Promise.all([withPasskey(), withPasskey()]);
  const options = await ok(CHALLENGE);
  const [good, others] = [passkey.answer(options), other.passkey.answer(options)];
  const swap = (field: string) => ({
    ...good,
    response: { ...good.response, [field]: others.response[field] },
  });
  for (const answer of [
    passkey.answer(options, { at: 'https://elsewhere.example' }),
    passkey.answer(options, { flags: FLAGS.present }),
    passkey.answer({ ...options, rpId: 'elsewhere.example' }),
    passkey.answer({ ...options, challenge: 'bWFkZSB1cA' }),
    passkey.answer({ ...options, challenge: (await member.ok(OPTIONS)).challenge }),
    swap('signature'),
    swap('userHandle'),
    { ...good, response: { ...good.response, clientDataJSON: 'AAAA' } },
  ]) {
    expect(await send(answer)).toMatchObject(REFUSED);
  }
  expect((await send(good)).status).toBe(200);
  const { registration } = createPasskey(await member.ok(OPTIONS));
  expect((await other.member.call(ADD, registration)).status).toBe(400);
});

test('a member has up to ten, and removes only their own', async () => {
  const { member, passkey } = await withPasskey();
  const eleventh = createPasskey(await member.ok(OPTIONS));
  for (let count = 1; count < 10; count++) await addPasskey(member);
  expect((await member.call(ADD, eleventh.registration)).body.error).toBe('too_many_passkeys');

  const remove = `DELETE /v1/account/passkeys/${passkey.id}`;
  await (await signIn()).ok(remove);
  expect(await member.ok(LIST)).toHaveLength(10);
  await member.ok(remove);
  await member.ok(remove);
  expect(await member.ok(LIST)).toHaveLength(9);
  expect(await tryWith(passkey)).toMatchObject(REFUSED);
});

test('a day’s sign-ins are bounded, and a link still works', async () => {
  const { member, passkey } = await withPasskey();
  await signInWith(passkey);
  const uses = Array(RATES.passkeySignIns.max).fill(Date.now());
  await quotaRef('passkeySignIns', member.id).update({ uses });
  expect((await tryWith(passkey)).status).toBe(429);
  await signIn(member.email);
});

test('a ban lets its own account in to appeal, and keeps out the others of its mailbox', async () => {
  const [{ member, passkey }, admin] = await Promise.all([withPasskey(), signInAs('admin')]);
  const second = await addPasskey(await signIn(member.email.replace('@', '+2@')));
  await admin.ok(`POST /v1/admin/users/${member.id}/sanction`, {
    kind: 'permanent',
    reason: 'Spam',
  });
  const session = await signInWith(passkey);
  expect((await session.call(OPTIONS)).body.error).toBe('restricted');
  expect((await tryWith(second)).status).toBe(403);
});

test('signing out everywhere ends passkeys, and what one has already been given', async () => {
  const { member, passkey } = await withPasskey();
  const unspent = (await tryWith(passkey)).body;
  await member.ok(SIGN_OUT);
  expect(await tryWith(passkey)).toMatchObject(REFUSED);
  const { idToken = '' } = await finishSignIn(unspent);
  expect((await clientFor(idToken).call(LIST)).status).toBe(401);
  expect(await (await signIn(member.email)).ok(LIST)).toEqual([]);
});

test('no passkey outlives a change of address, and a thief’s does not outlive the undo', async () => {
  const { member, passkey } = await withPasskey();
  const email = newEmail();
  await member.ok('POST /v1/account/address', { email });
  const thiefs = await addPasskey(await openAddressLink(email));
  expect(await tryWith(passkey)).toMatchObject(REFUSED);
  await signInWith(thiefs);

  const owner = await openAddressLink(member.email);
  expect(await tryWith(thiefs)).toMatchObject(REFUSED);
  expect(await owner.ok(LIST)).toEqual([]);
});

describe('where staff need a passkey', () => {
  const requireOfStaff = () => vi.spyOn(community, 'staffNeedPasskey', 'get').mockReturnValue(true);
  const STAFF_CALL = 'GET /v1/admin/cases';
  const NEEDED = { status: 403, body: { error: 'passkey_required' } };
  const policy = async () => (await db.doc('meta/staffPolicy').get()).data();

  test('only a session that began with one has the role', async () => {
    requireOfStaff();
    const [byLink, member] = await Promise.all([signInAs('admin'), signIn()]);
    expect(await policy()).toEqual({ needs_passkey: true });
    const me = await byLink.ok('GET /v1/auth/whoami');
    expect(me).toMatchObject({ role: 'admin', needs_passkey: true });
    expect((await member.call(STAFF_CALL)).body.error).toBe('forbidden');

    const passkey = await addPasskey(byLink);
    const session = await signInWith(passkey);
    await clientFor((await renewToken(session.refreshToken))!).ok(STAFF_CALL);
    const renewed = clientFor((await renewToken(byLink.refreshToken))!);
    expect(await renewed.call(STAFF_CALL)).toMatchObject(NEEDED);
    expect(await byLink.call(OPTIONS)).toMatchObject(NEEDED);
    expect(await byLink.call(`DELETE /v1/account/passkeys/${passkey.id}`)).toMatchObject(NEEDED);
    await addPasskey(session);

    await session.ok(SIGN_OUT);
    const again = await firebaseAuth('signInWithCustomToken', {
      token: session.reply.custom_token,
    });
    expect((await clientFor(again.idToken).call(STAFF_CALL)).status).toBe(401);
    await addPasskey(await signIn(byLink.email));

    vi.restoreAllMocks();
    await (await signIn(byLink.email)).ok(STAFF_CALL);
    expect(await policy()).toEqual({ needs_passkey: false });
  });

  test('a mailed link cannot clear the way for a new one, and the operator can', async () => {
    requireOfStaff();
    const staff = await signInAs('moderator');
    const prepared = createPasskey(await staff.ok(OPTIONS));
    await addPasskey(staff);
    expect(await staff.call(ADD, prepared.registration)).toMatchObject(NEEDED);
    await staff.ok(SIGN_OUT);
    expect(await (await signIn(staff.email)).call(OPTIONS)).toMatchObject(NEEDED);

    vi.spyOn(console, 'log').mockReturnValue();
    await adminCommands['reset-passkeys']([staff.email]);
    await (await signInWith(await addPasskey(await signIn(staff.email)))).ok(STAFF_CALL);
  });
});
