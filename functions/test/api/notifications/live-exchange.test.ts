import { expect, test } from 'vitest';
import { conversationRef, typingRef } from '../../../src/dating/chat/chat-store';
import { releaseHeldPushes } from '../../../src/dating/chat/live-exchange';
import { deliverQueuedPushes } from '../../../src/delivery/notifications/push/deliver-push';
import { checkMatches } from '../../../src/operations/integrity/check-matches';
import { clock } from '../../../src/platform/clock';
import { quotaRef } from '../../../src/platform/quota';
import { LIVE_EXCHANGE_MS, RATES } from '../../../src/shared/limits';
import { matchedPair, type Member } from '../../support/members';
import { setNow } from '../../support/server';
import { newSubscriber } from './browser-keys';
import { choose, say } from './helpers';
import { pushService } from './stand-ins';

/** Ann takes pushes, and has just written from the open chat. */
async function liveExchange() {
  const [{ ann, ben, matchId }, service] = await Promise.all([matchedPair(), pushService()]);
  const chat = `/v1/messages/${matchId}`;
  const write = (member: Member, more = {}) =>
    member.ok(`POST ${chat}`, { content: 'Hello', live: true, ...more });
  const phone = newSubscriber();
  await ann.ok('PUT /v1/push/subscription', phone.subscription);
  await write(ann);
  async function pushed() {
    await Promise.all([releaseHeldPushes(clock.now()), releaseHeldPushes(clock.now())]);
    await deliverQueuedPushes();
    return service.to(phone).map(({ body }) => phone.decrypt(body).body);
  }
  const stored = async ({ id }: Member) => (await conversationRef(id, matchId).get()).data();
  return { ann, ben, matchId, chat, write, pushed, stored };
}

const afterTheMinute = () => setNow(Date.now() + LIVE_EXCHANGE_MS + 1000);

test('an answer marks what was seen, once, and no push follows', async () => {
  const { ann, ben, chat, write, pushed, stored } = await liveExchange();
  const { seq } = await write(ben, { up_to_seq: 1 });
  const answer = { up_to_seq: seq, client_id: 'once' };
  await Promise.all([write(ann, answer), write(ann, answer)]);
  const listed = await ben.ok(`GET ${chat}`);
  expect(listed.map(({ read_at }) => read_at !== null)).toEqual([true, true, false]);
  expect(await stored(ann)).toMatchObject({ unread: 0, receipt_seq: 1 });
  expect(await stored(ben)).toMatchObject({ unread: 1, receipt_seq: seq });
  afterTheMinute();
  expect(await pushed()).toEqual([]);
  expect((await checkMatches()).problems).toEqual([]);
});

test('a message that crossed the answer stays unread, and is pushed after the minute', async () => {
  const { ann, ben, write, pushed, stored } = await liveExchange();
  const { seq } = await write(ben);
  await write(ben);
  await write(ann, { up_to_seq: seq });
  expect([(await stored(ann))?.unread, await pushed()]).toEqual([1, []]);
  afterTheMinute();
  expect(await pushed()).toEqual(['1 unread message from Ben']);
});

test('leaving the chat sends the held push at once, and holds no later one', async () => {
  const { ann, ben, matchId, chat, pushed } = await liveExchange();
  await say(ben, matchId);
  expect(await pushed()).toEqual([]);
  const leave = () => ann.ok(`POST ${chat}/read`, { up_to_seq: 1, left: true });
  await Promise.all([leave(), leave()]);
  expect(await pushed()).toEqual(['1 unread message from Ben']);
  await say(ben, matchId);
  expect((await pushed()).at(-1)).toBe('2 unread messages from Ben');
});

test('a held push is not lost to later messages with a hidden word', async () => {
  const { ann, ben, matchId, pushed } = await liveExchange();
  await choose(ann, { hidden_words: ['crypto'] });
  await say(ben, matchId);
  await say(ben, matchId, 'Any crypto?');
  afterTheMinute();
  await say(ben, matchId, 'More crypto?');
  expect(await pushed()).toEqual(['1 unread message from Ben']);
});

test('the partner can read no sign of the exchange, nor a receipt that is turned off', async () => {
  const { ann, ben, matchId, chat, write, stored } = await liveExchange();
  await choose(ann, { read_receipts: false });
  const { seq } = await say(ben, matchId);
  const before = await conversationRef(ben.id, matchId).get();
  await ann.ok(`POST ${chat}/read`, { up_to_seq: 0, left: true });
  expect((await before.ref.get()).updateTime).toEqual(before.updateTime);
  await write(ann, { up_to_seq: seq });
  expect((await stored(ann))?.unread).toBe(0);
  for (const field of ['receipt_seq', 'live_until', 'held_push'])
    expect(await stored(ben)).not.toHaveProperty(field);
  await ann.ok(`POST ${chat}/read`, { left: true });
  await write(ben);
  expect(await stored(ben)).toMatchObject({ answers_counted: 4 });
});

test('a block ends the held push and the typing markers', async () => {
  const { ann, ben, matchId, pushed } = await liveExchange();
  const marker = typingRef(matchId, String(ben.id));
  await marker.set({ at: new Date(), to: String(ann.id), left: 9 });
  await say(ben, matchId);
  await ann.ok(`POST /v1/blocks/${ben.id}`);
  afterTheMinute();
  expect([await pushed(), (await marker.get()).exists]).toEqual([[], false]);
});

test('answers are counted five at a time, and are no way past the limit', async () => {
  const { ann, ben, chat, write } = await liveExchange();
  const quota = quotaRef('messages', ben.id);
  const counted = [];
  for (let round = 0; round < 6; round++) {
    await write(ben);
    await write(ann);
    counted.push((await quota.get()).data()?.uses.length);
  }
  expect(counted).toEqual([5, 5, 5, 5, 5, 10]);
  await write(ben);
  await write(ben);
  expect((await quota.get()).data()?.uses).toHaveLength(11);

  await write(ann);
  await quota.update({ uses: Array(RATES.messages.max).fill(Date.now()) });
  expect((await ben.call(`POST ${chat}`, { content: 'Hi', live: true })).status).toBe(429);
});
