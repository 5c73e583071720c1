import { expect, test } from 'vitest';
import { costOf } from '../../support/cost';
import { matchedPair } from '../../support/members';
import { newSubscriber } from '../notifications/browser-keys';

test('a message takes two trips to Firestore, and few documents to send and to mark read', async () => {
  const { ann, ben, matchId } = await matchedPair();
  const chat = `/v1/messages/${matchId}`;
  const send = (member, client_id) => member.ok(`POST ${chat}`, { content: 'Hello', client_id });
  // The first, before this instance knows who is in the chat.
  expect((await costOf(() => send(ann, '1'))).calls).toBe(4);
  await send(ben, '2');
  await ben.ok(`POST ${chat}/read`);

  expect(await costOf(() => send(ann, '3'))).toEqual({ calls: 2, reads: 6, writes: 4 });
  expect(await costOf(() => ben.ok(`POST ${chat}/read`))).toMatchObject({ reads: 4, writes: 3 });
});

test('an answer in a live exchange marks, leaves a receipt and sends for the cost of sending', async () => {
  const { ann, ben, matchId } = await matchedPair();
  await ann.ok('PUT /v1/push/subscription', newSubscriber().subscription);
  let up_to_seq = 0;
  async function answer(member) {
    const body = { content: 'Hello', up_to_seq, live: true };
    up_to_seq = (await member.ok(`POST /v1/messages/${matchId}`, body)).seq;
  }
  for (const member of [ann, ben, ann]) await answer(member);
  expect(await costOf(() => answer(ben))).toEqual({ calls: 2, reads: 6, writes: 4 });
});
