import { expect, test } from 'vitest';
import { messagesOf } from '../../../src/dating/chat/chat-store';
import { matchedPair, type Member } from '../../support/members';
import { choose, read, say } from './helpers';

const isRead = ({ read_at }) => read_at !== null;

async function storedReceipts(matchId: number) {
  return (await messagesOf(matchId).orderBy('seq').get()).docs.map((each) => isRead(each.data()));
}

async function unreadOf(member: Member) {
  const [conversation] = await member.ok('GET /v1/messages');
  return [conversation.unread, (await member.ok('GET /v1/matches/notifications')).messages];
}

test.each(['ann', 'ben'] as const)(
  'when %s has receipts off, neither direction gets one, and the counts stay right',
  async (who) => {
    const pair = await matchedPair();
    const { ann, ben, matchId } = pair;
    await choose(pair[who], { read_receipts: false });
    await say(ann, matchId);
    await say(ann, matchId);
    await say(ben, matchId);
    expect([await unreadOf(ann), await unreadOf(ben)]).toEqual([
      [1, 1],
      [2, 2],
    ]);

    await Promise.all([ann, ann, ben, ben].map((member) => read(member, matchId)));
    expect([await unreadOf(ann), await unreadOf(ben)]).toEqual([
      [0, 0],
      [0, 0],
    ]);
    expect(await storedReceipts(matchId)).toEqual([false, false, false]);
    expect((await ann.ok(`GET /v1/messages/${matchId}`)).map(isRead)).toEqual([
      false,
      false,
      false,
    ]);

    // Turning them on again gives nothing away about the time before.
    await choose(pair[who], { read_receipts: true });
    await say(ann, matchId);
    expect(await unreadOf(ben)).toEqual([1, 1]);
    await read(ben, matchId);
    expect(await unreadOf(ben)).toEqual([0, 0]);
    expect(await storedReceipts(matchId)).toEqual([false, false, false, true]);
  },
);

test('receipts from before are not listed while either member has them off', async () => {
  const { ann, ben, matchId } = await matchedPair();
  await say(ann, matchId);
  await read(ben, matchId);
  const listed = async (member: Member) =>
    (await member.ok(`GET /v1/messages/${matchId}`)).map(isRead);
  expect([await listed(ann), await listed(ben)]).toEqual([[true], [true]]);
  await choose(ann, { read_receipts: false });
  expect([await listed(ann), await listed(ben)]).toEqual([[false], [false]]);
});
