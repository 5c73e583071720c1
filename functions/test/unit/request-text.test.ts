import { afterEach, expect, test, vi } from 'vitest';
import { z } from 'zod';
import type { Call } from '../../src/shared/api/call';
import { contract } from '../../src/shared/api/contract';
import { looksLikeEmail } from '../../src/shared/email';
import { profilePatchSchema } from '../../src/shared/schemas/profile-patch';

afterEach(() => vi.restoreAllMocks());

const problemWith = (patch: object) => profilePatchSchema.safeParse(patch).error?.issues[0].message;
const accented = (accents: number) => `e${'\u0301'.repeat(accents)}`;

const fields = Object.entries<Call>(contract).flatMap(([name, call]) =>
  [call.params, call.query, call.body].flatMap((schema) => {
    const described = schema && z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
    return Object.keys(described?.properties ?? {}).map((field) => ({ name, schema, field }));
  }),
);

test('no field of any call normalises a heap of accents', () => {
  const heap = `e${'\u0301\u0316'.repeat(1000)}`;
  const filter = { smoking: { value: heap, importance: heap } };
  const normalize = vi.spyOn(String.prototype, 'normalize');
  for (const { name, schema, field } of fields) {
    for (const value of [heap, [heap], filter]) schema!.safeParse({ [field]: value });
    const longest = Math.max(0, ...normalize.mock.contexts.map((text) => String(text).length));
    expect(longest, `${name} ${field}`).toBeLessThanOrEqual(200);
  }
  expect(normalize).toHaveBeenCalled();
});

test('a number is read from short text only, however much space is around it', () => {
  expect(profilePatchSchema.parse({ height_cm: `${' '.repeat(500)}1.7E2 ` }).height_cm).toBe(170);
  for (const height_cm of [`${'0'.repeat(500)}170`, `${'1'.repeat(65_000)}x`]) {
    expect(problemWith({ height_cm })).toMatch(/^Height should be/);
  }
});

test('an address has a dot within its domain, and at most 254 characters', () => {
  const fine = ['a@b.c', ' a@b.c.d ', `${'a'.repeat(250)}@b.c`];
  const wrong = ['a@b', 'a@.c', 'a@b.', 'a b@c.d', 'a@b@c.d', `${'a'.repeat(251)}@b.c`];
  expect([...fine, ...wrong].filter(looksLikeEmail)).toEqual(fine);
});

test('each character has at most 32 code points, in any text', () => {
  expect(problemWith({ display_name: accented(31) })).toBeUndefined();
  expect(problemWith({ display_name: '👩🏽‍❤️‍💋‍👨🏿'.repeat(50) })).toBeUndefined();
  for (const field of ['display_name', 'bio', 'interests_json']) {
    for (const text of [accented(32), `Ann ${accented(999)}`]) {
      expect(problemWith({ [field]: text })).toContain('up to 32 parts');
    }
  }
});

test('an endless list is refused with its limit, before its entries are read', () => {
  const { error } = profilePatchSchema.safeParse({ interests_json: Array(20_000).fill(1) });
  expect(error!.issues).toMatchObject([{ message: 'You can list at most 30 interests.' }]);
  expect(profilePatchSchema.parse({ interests_json: 'Tea,,'.repeat(100) })).toEqual({
    interests_json: ['Tea'],
  });
});
