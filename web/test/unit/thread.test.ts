import { expect, test } from 'vitest';
import { mergeMessages } from '@/features/chat/thread';

const run = (...seqs: number[]) => seqs.map((seq) => ({ seq, read_at: null }));

test('messages that leave the listener’s window stay, and newer copies win', () => {
  const read = { seq: 2, read_at: 'now' };
  expect(mergeMessages(run(1, 2), [...run(3), read])).toEqual([...run(1), read, ...run(3)]);
});

test('a gap is never shown as if nothing were missing', () => {
  expect(mergeMessages(run(1, 2), run(9, 8))).toEqual(run(8, 9));
});
