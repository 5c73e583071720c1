import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { describe, expect, test, vi } from 'vitest';
import { accountRef } from '../../src/members/auth/accounts';
import { signInLinks } from '../../src/members/auth/sign-in-links';
import { accessRef } from '../../src/platform/access';
import { auth } from '../../src/platform/firebase';
import { finishSignIn, firebaseAuth } from '../support/firebase-auth';
import { clientFor, newEmail, requestToken, signIn } from '../support/members';
import { call, ok, origin, setNow } from '../support/server';

const MINUTE = 60_000;
const ask = (email: string, ip = '198.51.100.1') =>
  call('POST /v1/auth/magic-link', { email }, { headers: { 'X-Forwarded-For': ip } });
const consume = (token: string) => call(`GET /v1/auth/consume?token=${token}`);

describe('a sign-in link', () => {
  test('arrives in the outbox, signs in, and records the login', async () => {
    const email = newEmail();
    const { debug_link, sender } = await ok(
      'POST /v1/auth/magic-link',
      new URLSearchParams({ email }),
    );
    const [mail] = await ok('GET /v1/local/outbox');
    expect(mail).toMatchObject({
      to: email,
      from: sender,
      text: expect.stringContaining(debug_link),
    });
    expect(debug_link).toMatch(/\/auth\/consume\?token=[\w-]{43}$/);

    const headers = { 'X-Forwarded-For': '203.0.113.9, 10.0.0.1' };
    const session = await ok(`GET /v1/auth/consume${new URL(debug_link).search}`, undefined, {
      headers,
    });
    const me = await clientFor(session.token).ok('GET /v1/auth/whoami');
    expect(me).toMatchObject({ email, role: 'user', banned: false, status: 'active' });
    expect((await auth.verifyIdToken(session.token)).uid).toBe(String(me.id));
    const account = (await accountRef(me.id).get()).data()!;
    expect(account.last_login_ip).toBe('203.0.113.9');
    expect(account.last_login_at).toEqual(account.created_at);
  });

  test.each([
    ['/chat/12', '/chat/12'],
    ['/profile#your-data', '/profile#your-data'],
    ['//example.com', null],
    ['https://example.com/chat', null],
    ['/chat/../address?token=x', null],
    ['/address?token=x', null],
    [7, null],
  ])('that is asked for on the way to %j leads on to %j', async (next, target) => {
    const { debug_link } = await ok('POST /v1/auth/magic-link', { email: newEmail(), next });
    expect(new URL(debug_link).searchParams.get('next')).toBe(target);
  });

  test('works once, also when opened several times at the same moment', async () => {
    const token = await requestToken(newEmail());
    const replies = await Promise.all([
      consume(token),
      consume(token),
      call('POST /v1/auth/redeem', { token }),
    ]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
    expect((await consume(token)).body.error).toBe('link_invalid');
  });

  test('lasts 15 minutes', async () => {
    const start = Date.now();
    setNow(start);
    const token = await requestToken(newEmail());
    setNow(start + 15 * MINUTE);
    expect((await consume(token)).status).toBe(401);
    setNow(start + 15 * MINUTE - 1);
    expect((await consume(token)).status).toBe(200);
  });

  test('is not spent by a peek or a HEAD request, and is not stored', async () => {
    const token = await requestToken(`zoe${newEmail()}`);
    expect(await ok('POST /v1/auth/peek', { token })).toEqual({ email: 'z•••@example.com' });
    await fetch(`${origin}/v1/auth/consume?token=${token}`, { method: 'HEAD' });
    const stored = (await signInLinks.get()).docs.map((link) => [link.id, link.data()]);
    expect(JSON.stringify(stored)).not.toContain(token);

    const link = await ok('POST /v1/auth/redeem', { token });
    const { idToken } = await finishSignIn(link);
    expect((await clientFor(idToken).ok('GET /v1/auth/whoami')).email).toBe(link.account_email);
  });
});

describe('an address', () => {
  test('is one account whatever its case or spacing, and keeps its +tag', async () => {
    const tagged = `ann+${newEmail()}`;
    const first = await signIn(` ${tagged.toUpperCase()} `);
    expect((await signIn(tagged)).id).toBe(first.id);
    expect((await first.ok('GET /v1/auth/whoami')).email).toBe(tagged);
  });

  test('gets one account from two first links opened together', async () => {
    const email = newEmail();
    const tokens = [await requestToken(email), await requestToken(email)];
    const sessions = await Promise.all(tokens.map(consume));
    const [a, b] = await Promise.all(
      sessions.map(({ body }) => clientFor(body.token).ok('GET /v1/auth/whoami')),
    );
    expect(a.id).toBe(b.id);
  });

  test.each([
    '',
    'ann',
    'ann@example',
    'a b@example.com',
    'a@example.com,b@example.com',
    'a@example.com\nBcc: b@example.com',
    7,
  ])('%j is refused by name', async (email) => {
    const { status, body } = await call('POST /v1/auth/magic-link', { email });
    expect([status, Object.keys(body.fields)]).toEqual([400, ['email']]);
  });

  test('registered with a password ahead of its owner gives that person nothing', async () => {
    const credentials = { email: newEmail(), password: 'not-the-owner' };
    const squatter = await firebaseAuth('signUp', credentials);
    expect((await clientFor(squatter.idToken).call('GET /v1/auth/whoami')).status).toBe(401);

    const owner = await signIn(credentials.email);
    expect(String(owner.id)).not.toBe(squatter.localId);
    const { idToken } = await firebaseAuth('signInWithPassword', credentials);
    expect((await clientFor(idToken).call('GET /v1/auth/whoami')).status).toBe(401);
  });
});

test('a missing, broken or revoked token is a 401', async () => {
  const member = await signIn();
  expect((await call('GET /v1/auth/whoami')).status).toBe(401);
  expect((await clientFor('not.a.token').call('GET /v1/auth/whoami')).status).toBe(401);
  await accessRef(member.id).update({ valid_after: Math.ceil(Date.now() / 1000) + 1 });
  expect((await member.call('GET /v1/auth/whoami')).status).toBe(401);
});

describe('the limits on links', () => {
  test('allow 5 per address in 15 minutes', async () => {
    const [email, start] = [newEmail(), Date.now()];
    setNow(start);
    for (let link = 0; link < 5; link++) expect((await ask(email)).status).toBe(200);
    const refused = await ask(email);
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '900']);
    expect(refused.body.detail).toContain('5 sign-in links per address');
    setNow(start + 15 * MINUTE);
    expect((await ask(email)).status).toBe(200);
  });

  test('count per network address', async () => {
    vi.stubEnv('SIGN_IN_LINKS_PER_IP', '1');
    expect((await ask(newEmail(), '192.0.2.1')).status).toBe(200);
    expect((await ask(newEmail(), '192.0.2.1')).status).toBe(429);
    expect((await ask(newEmail(), '192.0.2.2')).status).toBe(200);
  });

  test('count overall, spent links included', async () => {
    setNow(Date.now() + 120 * MINUTE);
    vi.stubEnv('SIGN_IN_LINKS_OVERALL', '1');
    await ok('POST /v1/auth/redeem', { token: await requestToken(newEmail()) });
    expect((await ask(newEmail())).body.detail).toContain('1 sign-in links for the site');
  });
});

test('mail goes out over SMTP, a real project gets no debug link, and an outage is a clear 503', async () => {
  const received: { user: unknown; recipients: string[]; mail }[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      done(null, { user: `${username}/${password}` }),
    onData(stream, { user, envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream).then(
        (mail) => done(void received.push({ user, recipients, mail })),
        done,
      );
    },
  });
  const listener = smtp.listen(0, '127.0.0.1');
  await once(listener, 'listening');
  vi.stubEnv(
    'SMTP_URL',
    `smtp://earnest:p%40ss@127.0.0.1:${(listener.address() as AddressInfo).port}`,
  );
  vi.stubEnv('MAIL_FROM', 'no-reply@dates.example');

  const email = newEmail();
  const { body } = await ask(email);
  expect(received).toMatchObject([{ user: 'earnest/p@ss', recipients: [email] }]);
  const { mail } = received[0];
  expect(mail.from.value).toEqual([{ name: 'Earnest', address: 'no-reply@dates.example' }]);
  expect(mail.text).toContain(body.debug_link);
  expect(mail.html).toContain(`href="${body.debug_link}"`);

  const project = process.env.GCLOUD_PROJECT;
  vi.stubEnv('GCLOUD_PROJECT', 'a-real-project');
  expect((await ask(newEmail())).body).toEqual({
    ok: true,
    sender: 'no-reply@dates.example',
    request_id: expect.any(String),
  });
  expect(received).toHaveLength(2);
  vi.stubEnv('GCLOUD_PROJECT', project);

  await new Promise((closed) => smtp.close(closed));
  for (let tries = 0; tries < 6; tries++) {
    expect(await ask(email)).toMatchObject({ status: 503, body: { error: 'unavailable' } });
  }
  vi.stubEnv('SMTP_URL', 'outbox');
  expect((await ask(email)).status).toBe(200);
});

test('outside the emulators there is no outbox and no ready-made account', async () => {
  vi.stubEnv('GCLOUD_PROJECT', 'a-real-project');
  expect((await call('GET /v1/local/outbox')).status).toBe(404);
  expect((await call('GET /v1/local/accounts')).status).toBe(404);
});
