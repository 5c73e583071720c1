import { createPublicKey, verify } from 'node:crypto';
import { write } from 'firebase-functions/logger';
import { expect, test, vi } from 'vitest';
import { mailingRef } from '../../../src/delivery/notifications/mail/digest-queue';
import { deliverQueuedPushes } from '../../../src/delivery/notifications/push/deliver-push';
import { devicesOf } from '../../../src/members/settings/push-devices';
import { accessRef } from '../../../src/platform/access';
import { pushesFor, pushQueue } from '../../../src/platform/push-queue';
import { matchedPair, type Member, onboard, signIn, signInAs } from '../../support/members';
import { setNow } from '../../support/server';
import { newSubscriber } from './browser-keys';
import { choose, matchWith, MINUTE_MS, read, runMailIn, say, subjects } from './helpers';
import { pushService } from './stand-ins';

vi.mock('firebase-functions/logger');

async function subscribe(member: Member, browser = newSubscriber()) {
  await member.ok('PUT /v1/push/subscription', browser.subscription);
  return browser;
}

const endpointsOf = async ({ id }: Member) =>
  (await devicesOf(id).get()).docs.map((device) => device.data().endpoint).sort();

const queuedFor = async ({ id }: Member) =>
  (await pushQueue.where('member_id', '==', id).get()).size;

/** Ann has opened her chat with Ben, and has turned push on. */
async function subscribedPair() {
  const [pair, service] = await Promise.all([matchedPair(), pushService()]);
  await read(pair.ann, pair.matchId);
  await deliverQueuedPushes();
  return { ...pair, service, phone: await subscribe(pair.ann) };
}

test('a message is pushed once, encrypted and signed, without its text', async () => {
  const { ann, ben, matchId, service, phone } = await subscribedPair();
  const draft = { content: 'Meet me at the lighthouse', client_id: 'once' };
  await ben.ok(`POST /v1/messages/${matchId}`, draft);
  await ben.ok(`POST /v1/messages/${matchId}`, draft);
  await Promise.all([deliverQueuedPushes(), deliverQueuedPushes(), deliverQueuedPushes()]);

  expect(service.requests).toHaveLength(1);
  const [{ body, headers }] = service.to(phone);
  expect(phone.decrypt(body)).toEqual({
    title: 'New message',
    body: '1 unread message from Ben',
    path: `/chat/${matchId}`,
  });
  expect(headers).toMatchObject({ 'content-encoding': 'aes128gcm', ttl: '86400' });
  expect(await queuedFor(ann)).toBe(0);

  const [, signed, signature, key] = /^vapid t=([\w-]+\.[\w-]+)\.([\w-]+), k=([\w-]+)$/.exec(
    headers.authorization,
  )!;
  expect(key).toBe((await ann.ok('GET /v1/push/key')).public_key);
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) =>
    half.toString('base64url'),
  );
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const options = { key: publicKey, dsaEncoding: 'ieee-p1363' } as const;
  expect(verify('sha256', Buffer.from(signed), options, Buffer.from(signature, 'base64url'))).toBe(
    true,
  );
  const claims = JSON.parse(Buffer.from(signed.split('.')[1], 'base64url').toString());
  expect(claims.aud).toBe('https://fcm.googleapis.com');
});

test('a match is pushed to every device of the member who liked first', async () => {
  const [ann, service] = await Promise.all([onboard(), pushService()]);
  const devices = [await subscribe(ann), await subscribe(ann, newSubscriber('web.push.apple.com'))];
  const { partner, matchId } = await matchWith(ann, 'Cy');
  await subscribe(partner);
  await deliverQueuedPushes();

  expect(service.requests).toHaveLength(2);
  for (const device of devices) {
    expect(device.decrypt(service.to(device)[0].body)).toEqual({
      title: 'New match',
      body: 'You matched with Cy',
      path: `/chat/${matchId}`,
    });
  }
});

test('each service gets one token for many pushes, and Apple gets no topic', async () => {
  const { ann, ben, matchId, service, phone } = await subscribedPair();
  const iPhone = await subscribe(ann, newSubscriber('web.push.apple.com'));
  for (let count = 0; count < 2; count++) {
    await say(ben, matchId);
    await deliverQueuedPushes();
  }
  const [google, apple] = [phone, iPhone].map((each) => service.to(each).map((r) => r.headers));
  for (const [first, second] of [google, apple])
    expect(second.authorization).toBe(first.authorization);
  expect(apple[0].authorization).not.toBe(google[0].authorization);
  expect([google[0].topic, apple[0].topic]).toEqual([expect.any(String), undefined]);
});

test('a refusal is logged with the service’s reason, and without the device’s address', async () => {
  const { ben, matchId, service, phone } = await subscribedPair();
  service.answers.set(phone.path, 403);
  await say(ben, matchId);
  await deliverQueuedPushes();
  expect(write).toHaveBeenCalledWith(
    expect.objectContaining({ status: 403, reason: '{"reason":"BadJwtToken","for":"…"}' }),
  );
});

test('a burst of messages makes one push, and none is queued for a member with no device', async () => {
  const { ann, ben, matchId, service, phone } = await subscribedPair();
  await say(ann, matchId);
  expect(await queuedFor(ben)).toBe(0);
  for (let count = 0; count < 3; count++) await say(ben, matchId);
  await deliverQueuedPushes();
  expect(service.requests.map(({ body }) => phone.decrypt(body).body)).toEqual([
    '3 unread messages from Ben',
  ]);
});

type Pair = Awaited<ReturnType<typeof subscribedPair>>;

test.each<[string, (pair: Pair) => Promise<unknown>]>([
  ['has read it', ({ ann, matchId }) => read(ann, matchId)],
  ['has turned message pushes off', ({ ann }) => choose(ann, { push_messages: false })],
  ['has blocked the sender', ({ ann, ben }) => ann.ok(`POST /v1/blocks/${ben.id}`)],
  [
    'is in a timeout',
    async ({ ann }) =>
      (await signInAs('admin')).ok(`POST /v1/admin/users/${ann.id}/sanction`, {
        kind: 'timeout',
        reason: 'Rude',
      }),
  ],
  [
    'has signed out everywhere',
    ({ ann }) => accessRef(ann.id).update({ valid_after: Math.ceil(Date.now() / 1000) }),
  ],
])('nothing is pushed to a member who %s', async (_, change) => {
  const pair = await subscribedPair();
  await say(pair.ben, pair.matchId);
  expect(await queuedFor(pair.ann)).toBe(1);
  await change(pair);
  await deliverQueuedPushes();
  expect(pair.service.requests).toEqual([]);
  expect(await queuedFor(pair.ann)).toBe(0);
});

test('match pushes have their own choice', async () => {
  const { ann, service, phone } = await subscribedPair();
  await choose(ann, { push_matches: false });
  const { partner, matchId } = await matchWith(ann, 'Cy');
  await say(partner, matchId);
  await deliverQueuedPushes();
  expect(service.requests.map(({ body }) => phone.decrypt(body).title)).toEqual(['New message']);
});

test('dead subscriptions are pruned, and only those that failed for now are tried again', async () => {
  const { ann, ben, matchId, service, phone } = await subscribedPair();
  const devices = new Map<number, typeof phone>();
  for (const status of [404, 410, 503, 429, 0, 403, 307]) {
    const device = await subscribe(ann);
    devices.set(status, device);
    service.answers.set(device.path, status);
  }
  await say(ben, matchId);
  await deliverQueuedPushes();
  service.answers.clear();
  setNow(Date.now() + 5 * MINUTE_MS);
  await deliverQueuedPushes();

  const tries = [...devices].map(([status, device]) => [status, service.to(device).length]);
  expect(Object.fromEntries(tries)).toEqual({
    404: 1,
    410: 1,
    503: 2,
    429: 2,
    0: 2,
    403: 1,
    307: 1,
  });
  expect(service.to(phone)).toHaveLength(1);
  expect(service.to({ path: '/elsewhere' })).toEqual([]);
  const alive = [phone, ...[503, 429, 0, 403, 307].map((status) => devices.get(status)!)];
  expect(await endpointsOf(ann)).toEqual(
    alive.map(({ subscription }) => subscription.endpoint).sort(),
  );
  expect(await queuedFor(ann)).toBe(0);
});

test('likes and messages go through while a push hangs, and it is given up after an hour', async () => {
  const { ann, ben, matchId, service, phone } = await subscribedPair();
  let answer!: (status: number) => void;
  service.answers.set(phone.path, new Promise((resolve) => (answer = resolve)));
  await say(ben, matchId);
  const delivery = deliverQueuedPushes();
  await vi.waitFor(() => expect(service.requests).toHaveLength(1), 30_000);

  await say(ben, matchId);
  await matchWith(ann, 'Cy');
  answer(503);
  await delivery;
  expect(await queuedFor(ann)).toBe(3);

  setNow(Date.now() + 61 * MINUTE_MS);
  await deliverQueuedPushes();
  expect(service.requests).toHaveLength(1);
  expect(await queuedFor(ann)).toBe(0);
});

test('only a known push service, with usable keys, can be subscribed', async () => {
  const member = await signIn();
  const { subscription } = newSubscriber();
  const refused = [
    ...[
      'http://fcm.googleapis.com/x',
      'https://fcm.googleapis.com:8443/x',
      'https://fcm.googleapis.com.example.com/x',
      'https://fcm.googleapis.com@example.com/x',
      'https://user@fcm.googleapis.com/x',
      'https://example.com/fcm.googleapis.com',
      'https://notpush.apple.com/x',
      'fcm.googleapis.com',
    ].map((endpoint) => ({ ...subscription, endpoint })),
    { endpoint: subscription.endpoint },
    { ...subscription, keys: { ...subscription.keys, auth: 'short' } },
    { ...subscription, keys: { ...subscription.keys, p256dh: `B${'A'.repeat(86)}` } },
  ];
  for (const body of refused) {
    expect(
      (await member.call('PUT /v1/push/subscription', body)).status,
      JSON.stringify(body),
    ).toBe(400);
  }
  expect(await endpointsOf(member)).toEqual([]);

  for (const host of ['updates.push.services.mozilla.com', 'wns2-db5p.notify.windows.com']) {
    await subscribe(member, newSubscriber(host));
  }
  expect(await endpointsOf(member)).toHaveLength(2);
});

test('a browser belongs to the member who subscribed it last, and only they can remove it', async () => {
  const [ann, ben] = await Promise.all([signIn(), signIn()]);
  const { endpoint } = (await subscribe(ben, await subscribe(ann))).subscription;
  expect(await endpointsOf(ann)).toEqual([]);

  const remove = `DELETE /v1/push/subscription?${new URLSearchParams({ endpoint }).toString()}`;
  await ann.ok(remove);
  expect(await endpointsOf(ben)).toEqual([endpoint]);
  await ben.ok(remove);
  expect(await endpointsOf(ben)).toEqual([]);
});

test('an eleventh device takes the place of the oldest', async () => {
  const member = await signIn();
  const endpoints: string[] = [];
  for (let count = 0; count < 11; count++) {
    endpoints.push((await subscribe(member)).subscription.endpoint);
  }
  expect(await endpointsOf(member)).toEqual(endpoints.slice(1).sort());
});

test('a member’s notices can be exported, and forgotten without touching anyone else’s', async () => {
  const { ann, ben, matchId, service } = await subscribedPair();
  await subscribe(ben);
  await say(ben, matchId);
  await runMailIn(11);
  await say(ben, matchId);
  expect((await ann.ok('GET /v1/account/export')).notices).toEqual({
    last_mail_at: expect.stringMatching(/Z$/),
    last_like_notice_at: null,
    push_devices: [{ service: 'fcm.googleapis.com', subscribed_at: expect.stringMatching(/Z$/) }],
    queued: ['mail', 'push', 'push'].map((by) => ({ by, kind: 'message', match_id: matchId })),
  });

  await ann.ok('DELETE /v1/account');
  expect([(await mailingRef(ann.id).get()).exists, (await pushesFor(ann.id).get()).size]).toEqual([
    false,
    0,
  ]);
  expect(await endpointsOf(ann)).toEqual([]);
  await Promise.all([deliverQueuedPushes(), runMailIn(100)]);
  expect(service.requests).toEqual([]);
  expect(await subjects(ann)).toEqual([]);
  expect(await endpointsOf(ben)).toHaveLength(1);
});
