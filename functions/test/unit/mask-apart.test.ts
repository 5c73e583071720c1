import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maskApart } from '../../src/members/auth/address-change/mask-apart';

test('any two addresses are masked differently', () => {
  const address = fc.stringMatching(/^[ab.+]{1,9}@[xy]\.org$/);
  fc.assert(
    fc.property(address, address, (a, b) => a === b || maskApart(a, b) !== maskApart(b, a)),
    { numRuns: 2000 },
  );
});

test.each([
  ['jonas@a.org', 'jonas@b.org', 'j•••@a.org'],
  ['jonas.neu@a.org', 'jonas@a.org', 'j•••u@a.org'],
  ['jonas.news@a.org', 'jonas@a.org', 'jo•••ws@a.org'],
])('%s beside %s shows no more than %s', (email, other, mask) => {
  expect(maskApart(email, other)).toBe(mask);
});
