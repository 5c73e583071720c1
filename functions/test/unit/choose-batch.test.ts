import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseBatch } from '../../src/members/admission/waitlist/choose-batch';

function candidatesOf(members: number[], pairs: number[][], groupOf = (_id: number) => 'all') {
  const real = pairs.filter(([a, b]) => a !== b && Math.max(a, b) < members.length);
  return members.map((count, id) => ({
    id,
    group: groupOf(id),
    members: count,
    fits: [...new Set(real.filter((pair) => pair.includes(id)).map(([a, b]) => a + b - id))],
  }));
}

test('a batch is never too large, and everyone in it has their people', () => {
  let admitted = 0;
  const pairs = fc.array(fc.tuple(fc.nat(14), fc.nat(14)), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(
      fc.array(fc.nat(2), { maxLength: 15, size: 'max' }),
      pairs,
      fc.integer({ min: 1, max: 15 }),
      fc.nat(4),
      (members, fitting, size, toMeet) => {
        const candidates = candidatesOf(members, fitting);
        const batch = chooseBatch(candidates, size, toMeet);
        admitted += batch.length;
        expect(batch.length).toBeLessThanOrEqual(size);
        for (const id of batch) {
          const { members: inside, fits } = candidates[id];
          expect(
            inside + fits.filter((other) => batch.includes(other)).length,
          ).toBeGreaterThanOrEqual(toMeet);
        }
      },
    ),
    { seed: 2026, numRuns: 300 },
  );
  expect(admitted).toBeGreaterThan(300);
});

test('twenty who came first do not crowd out the four whom they seek', () => {
  const pairs = Array.from({ length: 20 }, (_, many) =>
    [20, 21, 22, 23].map((few) => [many, few]),
  ).flat();
  const candidates = candidatesOf(Array(24).fill(0), pairs, (id) => (id < 20 ? 'many' : 'few'));
  expect(chooseBatch(candidates, 8, 1).sort((a, b) => a - b)).toEqual([0, 1, 2, 3, 20, 21, 22, 23]);
});
