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

test('a message keeps its identity until its receipt comes, and a late page cannot take that away', () => {
  const sent = { seq: 1, read_at: null };
  const read = { seq: 1, read_at: '2026-01-01T00:00:00.000Z' };
  expect(mergeMessages([sent], [{ ...sent }])[0]).toBe(sent);
  expect(mergeMessages([sent], [read])).toEqual([read]);
  expect(mergeMessages([read], [sent])).toEqual([read]);
});
