import { FieldValue } from 'firebase-admin/firestore';
import { expect, test, vi } from 'vitest';
import {
  conversationRef,
  inboxRef,
  matchRef,
  messagesOf,
} from '../../../src/dating/chat/chat-store';
import { openMatch } from '../../../src/dating/chat/match-lifecycle';
import { pairRef } from '../../../src/dating/matching/pairs';
import { relationListRef } from '../../../src/dating/matching/relations/relation-list';
import { profileRef } from '../../../src/members/profiles/profile-store';
import { findProblems, printCheck } from '../../../src/operations/integrity/check-all';
import { transact } from '../../../src/platform/transact';
import { matchedPair } from '../../support/members';

const { ann, ben, matchId } = await matchedPair();
const first = await ann.ok(`POST /v1/messages/${matchId}`, { content: 'One' });
await ben.ok(`POST /v1/messages/${matchId}/read`);
await ann.ok(`POST /v1/messages/${matchId}`, { content: 'Two' });
await ann.ok('GET /v1/search/count');

test('sound data has no problems, also while it is being written', async () => {
  const chatting = (async () => {
    for (let line = 0; line < 10; line++)
      await ann.ok(`POST /v1/messages/${matchId}`, { content: 'More' });
  })();
  expect([await findProblems(), await findProblems()]).toEqual([[], []]);
  await chatting;
});

test.each([
  ['a lost message', messagesOf(matchId).doc(String(first.id)), null, 'missing or doubled'],
  [
    'a wrong unread count',
    conversationRef(ben.id, matchId),
    { unread: 99 },
    'unread count differs',
  ],
  ['a wrong counter', inboxRef(ann.id), { matches: FieldValue.increment(1) }, 'counters differ'],
  ['a mutual like without a match', matchRef(matchId), null, 'has no match'],
  ['an ended match in an inbox', matchRef(matchId), { status: 'ended' }, 'still in an inbox'],
  ['a lost pair', pairRef(ann.id, ben.id), null, 'not the match that its pair names'],
  ['a wrong label', pairRef(ann.id, ben.id), { tallied: [] }, 'tally differs'],
  ['a lost decision', relationListRef(ann.id), null, 'packed decisions differ'],
  ['a pass without its entry', relationListRef(ann.id), { passes: [7] }, 'packed decisions differ'],
  [
    'a profile changed behind the pool',
    profileRef(ann.id),
    { 'answers.gender': 'Man' },
    'run rebuild-pool',
  ],
])('%s is found', async (_name, ref, change, problem) => {
  const before = (await ref.get()).data();
  await (change ? ref.update(change) : ref.delete());
  expect((await findProblems()).join()).toContain(problem);
  await ref.set(before);
});

test('a second match for one pair fails the command', async () => {
  const printed = vi.spyOn(console, 'log').mockReturnValue();
  await printCheck();
  const extra = await transact((transaction) =>
    Promise.resolve(openMatch(transaction, [ann.id, ben.id], [], new Date())),
  );
  await expect(printCheck()).rejects.toThrow('The check failed.');
  expect(printed).toHaveBeenCalledWith(`  match ${extra}: not the match that its pair names`);
});
