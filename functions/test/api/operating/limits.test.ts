import { afterAll, expect, test } from 'vitest';
import { startServer } from '../../../../scripts/bench/load/servers';
import { LINKS } from '../../../src/members/auth/newcomer-mail';
import { countOfHour } from '../../../src/platform/request-counts';
import { RATES } from '../../../src/shared/limits';
import { uploadForm } from '../../support/images';
import { matchedPair, newEmail, onboard, signIn } from '../../support/members';

const LINKS_OVERALL = 50;
const caps = {
  SIGN_IN_LINKS_PER_IP: String(RATES.linksPerIp.max),
  SIGN_IN_LINKS_OVERALL: String(LINKS_OVERALL),
};
const servers = await Promise.all([startServer(caps), startServer(caps)]);
afterAll(() => Promise.all(servers.map(({ stop }) => stop())));

function post(index: number, path: string, body: object, { token = '', ip = '192.0.2.1' }) {
  return fetch(servers[index % 2].origin + path, {
    method: 'POST',
    body: body instanceof FormData ? body : JSON.stringify(body),
    headers: { Authorization: `Bearer ${token}`, 'X-Forwarded-For': ip },
  });
}

async function expectLimit(
  max: number,
  name: string,
  request: (index: number) => Promise<Response>,
  status = 200,
) {
  for (let index = 0; index < max; index++) expect((await request(index)).status).toBe(status);
  const refused = await request(max);
  expect([refused.status, (await refused.json()).detail]).toEqual([
    429,
    expect.stringContaining(name),
  ]);
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
}

const { ann, ben, matchId } = await matchedPair();

test('60 messages a minute, across instances, and a repeated one is still answered', async () => {
  const send = (index: number) =>
    post(index, `/v1/messages/${matchId}`, { content: 'Hi', client_id: `m${index}` }, ann);
  await expectLimit(60, 'messages a minute', send);
  expect((await send(1)).status).toBe(200);
});

test('120 decisions a minute, across instances', async () => {
  const [viewer, other] = await Promise.all([onboard(), onboard()]);
  await expectLimit(120, 'likes and passes a minute', (index) =>
    post(index, `/v1/matches/${other.id}/like?like=${index % 2}`, {}, viewer),
  );
});

test('100 uploads an hour, across instances, refused files included', async () => {
  const member = await signIn();
  await expectLimit(
    100,
    'uploads an hour',
    (index) => post(index, '/v1/media/upload', uploadForm(Buffer.from('not a photo')), member),
    415,
  );
});

test('20 reports a day, across instances', async () => {
  const ids = (await ben.ok(`GET /v1/messages/${matchId}`)).map(({ id }) => id);
  await expectLimit(20, 'reports a day', (index) =>
    post(
      index,
      '/v1/reports',
      { user_id: ann.id, type: 'message', message_id: ids[index], reason: 'Spam' },
      ben,
    ),
  );
});

test('sign-in links per address, per IP and overall, across instances', async () => {
  const ask = (index: number, ip: string, email = newEmail()) =>
    post(index, '/v1/auth/magic-link', { email }, { ip });
  const email = newEmail();
  await expectLimit(5, 'sign-in links per address in 15 minutes', (index) =>
    ask(index, '192.0.2.1', email),
  );
  await expectLimit(30, 'sign-in links an hour from the same network', (index) =>
    ask(index, '192.0.2.2'),
  );
  const left = LINKS_OVERALL - (await countOfHour(LINKS, LINKS_OVERALL, new Date()));
  await expectLimit(left, 'sign-in links for the site in an hour', (index) =>
    ask(index, '192.0.2.3'),
  );
});

test('120 saves a minute of any part of a profile, across instances', async () => {
  const member = await onboard();
  const saves = [
    ['/v1/profiles/me', { bio: 'Hello' }],
    ['/v1/onboarding/state', { step: 'bio' }],
    ['/v1/onboarding/reset', {}],
  ] as const;
  // Onboarding was the first.
  await expectLimit(119, 'profile saves a minute', (index) =>
    post(index, ...saves[index % 3], member),
  );
  expect((await member.call('PUT /v1/account/settings', { paused: true })).status).toBe(429);
});

const get = (instance: number, path: string) =>
  fetch(`${servers[instance].origin}/v1/${path}`, {
    headers: { Authorization: `Bearer ${ann.token}` },
  });

test('10 exports an hour in either form, across instances', async () => {
  await expectLimit(10, 'exports an hour', (index) =>
    get(index % 2, index % 5 ? 'account/export' : 'account/export/archive'),
  );
});

test.each([
  ['dating circle updates', ['search/count', 'search/impact']],
  [
    'feed or profile views',
    ['matches/search', 'matches/liked', `profiles/${ben.id}`, `matches/profile/${ben.id}`],
  ],
])('240 %s a minute, on each instance', async (name, paths) => {
  await expectLimit(240, `${name} a minute`, (index) => get(0, paths[index % paths.length]));
  expect((await get(1, paths[0])).status).toBe(200);
});
