import { expect, test } from 'vitest';
import { startBreaker } from '../../../../scripts/bench/load/breaker';
import { startMailSink } from '../../../../scripts/bench/load/mail-sink';
import { smallPhoto, uploadForm } from '../../support/images';

const { env } = process;
const firestore = await startBreaker(env.FIRESTORE_EMULATOR_HOST);
const storage = await startBreaker(env.FIREBASE_STORAGE_EMULATOR_HOST);
const mail = await startBreaker(await startMailSink());
env.FIRESTORE_EMULATOR_HOST = firestore.address;
env.FIREBASE_STORAGE_EMULATOR_HOST = storage.address;
env.SMTP_URL = `smtp://${mail.address}`;

// Only now, because the server reads those addresses when it is loaded.
const { findProblems } = await import('../../../src/operations/integrity/check-all');
const { matchedPair, newEmail } = await import('../../support/members');
const { call, ok } = await import('../../support/server');
const { ann, matchId } = await matchedPair();

const send = (content: string) => ann.call(`POST /v1/messages/${matchId}`, { content });
const upload = () => ann.call('POST /v1/media/upload', uploadForm(smallPhoto));
const askForLink = () => call('POST /v1/auth/magic-link', { email: newEmail() });
const eventually = (read: () => Promise<unknown>) =>
  expect.poll(read, { timeout: 60_000, interval: 300 });

async function failingChecks() {
  const { status, checks } = await ok('GET /v1/health');
  return [status, ...Object.keys(checks).filter((name) => checks[name].problem)];
}

test.each([
  ['firestore', 'refusing', firestore, () => send('During'), 'cannot load or save anything'],
  ['storage', 'silent', storage, upload, 'cannot load or save photos'],
  ['mail', 'refusing', mail, askForLink, 'could not send the email'],
] as const)(
  'with %s %s, a call gets a 503 that says why, health names it, and both recover',
  async (name, fault, breaker, request, detail) => {
    breaker.set(fault);
    const [reply] = await Promise.all([
      request(),
      eventually(failingChecks).toEqual(['degraded', name]),
    ]);
    expect(reply).toMatchObject({
      status: 503,
      body: { error: 'unavailable', detail: expect.stringContaining(detail) },
    });
    expect(reply.headers.get('retry-after')).toBe('5');
    if (name !== 'firestore') expect((await send('Meanwhile')).status).toBe(200);

    breaker.set(null);
    await eventually(failingChecks).toEqual(['ok']);
    await eventually(async () => (await request()).status).toBe(200);
  },
  150_000,
);

test('what was refused during an outage is not carried out after it', async () => {
  const texts = (await ann.ok(`GET /v1/messages/${matchId}`)).map(({ content }) => content);
  expect(texts).toEqual(['During', 'Meanwhile', 'Meanwhile']);
  expect(await ann.ok('GET /v1/media/me')).toHaveLength(2);
  expect(await findProblems()).toEqual([]);
});

test('one lost connection to Storage does not fail an upload', async () => {
  storage.resetOnce();
  const { status, body } = await upload();
  expect([status, (await fetch(body.url)).status]).toEqual([200, 200]);
});
