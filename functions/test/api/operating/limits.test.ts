import { once } from 'node:events';
import { afterAll, expect, test, vi } from 'vitest';
import { RATES } from '../../../src/shared/limits';
import { uploadForm } from '../../support/images';
import { type Member, matchedPair, newEmail, onboard, signIn } from '../../support/members';
import { origin } from '../../support/server';

// Loaded afresh, the server shares no memory with the first: it is another instance.
vi.resetModules();
const { createApp } = await import('../../../src/platform/http/create-app');
const second = createApp((await import('../../../src/routes')).routes).listen(0, '127.0.0.1');
await once(second, 'listening');
afterAll(() => void second.close());
const origins = [origin, `http://127.0.0.1:${second.address().port}`];

// Stopped for both, so that no window slides while a slow machine fills it.
vi.useFakeTimers({ toFake: ['Date'] });

function post(instance: number, path: string, body?: object, member?: Member) {
  return fetch(origins[instance % 2] + path, {
    method: 'POST',
    body: body instanceof FormData ? body : JSON.stringify(body ?? {}),
    headers: member && { Authorization: `Bearer ${member.token}` },
  });
}

async function expectLimit(
  max: number,
  name: string,
  request: (index: number) => Promise<Response>,
  status = 200,
) {
  for (let index = 0; index < max; index++) expect((await request(index)).status).toBe(status);
  for (const refused of [await request(max), await request(max + 2)]) {
    expect([refused.status, (await refused.json()).detail]).toEqual([
      429,
      expect.stringContaining(`${max} ${name}`),
    ]);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  }
}

const { ann, ben, matchId } = await matchedPair();

test('60 messages a minute, across instances, and a repeated one is still answered', async () => {
  const send = (index: number) =>
    post(index, `/v1/messages/${matchId}`, { content: 'Hi', client_id: `m${index}` }, ann);
  await expectLimit(60, RATES.messages.name, send);
  expect((await send(1)).status).toBe(200);
});

test('120 decisions a minute, across instances', async () => {
  const [viewer, other] = await Promise.all([onboard(), onboard()]);
  await expectLimit(120, RATES.decisions.name, (index) =>
    post(index, `/v1/matches/${other.id}/like?like=${index % 2}`, {}, viewer),
  );
});

test('100 uploads an hour, across instances, refused files included', async () => {
  const member = await signIn();
  await expectLimit(
    100,
    RATES.uploads.name,
    (index) => post(index, '/v1/media/upload', uploadForm(Buffer.from('not a photo')), member),
    415,
  );
});

test('20 reports a day, across instances', async () => {
  const ids = (await ben.ok(`GET /v1/messages/${matchId}`)).map(({ id }) => id);
  await expectLimit(20, RATES.reports.name, (index) =>
    post(
      index,
      '/v1/reports',
      { user_id: ann.id, type: 'message', message_id: ids[index], reason: 'Spam' },
      ben,
    ),
  );
});

test('sign-in links per address, per IP and overall, across instances', async () => {
  const ask = (index: number, email = newEmail()) => post(index, '/v1/auth/magic-link', { email });
  const email = newEmail();
  await expectLimit(5, RATES.linksPerAddress.name, (index) => ask(index, email));
  vi.stubEnv('SIGN_IN_LINKS_PER_IP', String(RATES.linksPerIp.max));
  await expectLimit(30, RATES.linksPerIp.name, ask);
  vi.setSystemTime(Date.now() + RATES.linksOverall.windowMs);
  vi.stubEnv('SIGN_IN_LINKS_OVERALL', '4');
  await expectLimit(4, RATES.linksOverall.name, ask);
  vi.setSystemTime(Date.now() - RATES.linksOverall.windowMs);
});

test('240 counts a minute, on each instance', async () => {
  const count = (instance: number) =>
    fetch(`${origins[instance]}/v1/search/count`, {
      headers: { Authorization: `Bearer ${ann.token}` },
    });
  await expectLimit(240, RATES.counts.name, () => count(0));
  expect((await count(1)).status).toBe(200);
}, 60_000);
