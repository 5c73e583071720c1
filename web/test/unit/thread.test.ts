import { expect, test } from 'vitest';
import { mergeMessages, newestRun } from '@/features/chat/thread/thread';

const run = (...seqs: number[]) => seqs.map((seq) => ({ seq, revision: seq }));

test('a gap is never shown as if nothing were missing', () => {
  const known = mergeMessages(run(1, 2), run(9, 8));
  expect([known, newestRun(known)]).toEqual([run(1, 2, 8, 9), run(8, 9)]);
});

test('a message keeps its identity until it changes, and a late page cannot bring back what was unsent', () => {
  const sent = { seq: 1, revision: 1 };
  const unsent = { seq: 1, revision: 5, unsent: true };
  expect(mergeMessages([sent], [{ ...sent }])[0]).toBe(sent);
  expect(mergeMessages([sent], [unsent])).toEqual([unsent]);
  expect(mergeMessages([unsent], [sent])).toEqual([unsent]);
});
