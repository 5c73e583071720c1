import { expect, test } from 'vitest';
import { accessRef } from '../../../src/platform/access';
import { routes } from '../../../src/routes';
import type { Call } from '../../../src/shared/api/call';
import { contract } from '../../../src/shared/api/contract';
import type { Role } from '../../../src/shared/roles';
import { onboard, signIn, signInAs } from '../../support/members';
import { call } from '../../support/server';
import { impersonate, sanction } from './helpers';
import { type CallerName, CALLERS, WHO_MAY } from './who-may';

const endpoints = Object.entries<Call>(contract).flatMap(([name, { alsoAt = [] }]) => [
  name,
  ...alsoAt,
]);

const operator = await signInAs('superadmin');

async function onboarded(role: Role) {
  const member = await signInAs(role);
  await accessRef(member.id).update({ onboarded: true });
  return member;
}

const MAKE: Record<CallerName, () => Promise<{ token?: string }>> = {
  'signed-out': () => Promise.resolve({}),
  newcomer: () => signIn(),
  member: () => onboarded('user'),
  // Of the highest rank, to show that a restriction outweighs any role.
  async restricted() {
    const member = await onboarded('superadmin');
    await sanction(operator, member, 'timeout');
    return member;
  },
  impersonator: async () => impersonate(operator, await onboard()),
  moderator: () => onboarded('moderator'),
  admin: () => onboarded('admin'),
  superadmin: () => onboarded('superadmin'),
};

const callers = new Map<CallerName, { token?: string }>();

/** Access is checked before input, so any other answer, such as 400 or 404, means "let in". */
async function answerTo(endpoint: string, name: CallerName) {
  const caller = callers.get(name) ?? (await MAKE[name]());
  callers.set(name, caller);
  const { status } = await call(endpoint.replace(/:\w+/g, '1'), undefined, { token: caller.token });
  // A change that needs no input has gone through, and may have used this caller up.
  if (status === 200 && !endpoint.startsWith('GET')) callers.delete(name);
  return status === 401 || status === 403 || status >= 500 ? status : 'let in';
}

test('every declared call has one handler', () => {
  expect(routes.map(({ name }) => name).sort()).toEqual(Object.keys(contract).sort());
});

test('who-may.ts has no row for a call that does not exist', () => {
  expect(Object.keys(WHO_MAY).filter((row) => !endpoints.includes(row))).toEqual([]);
});

test.each(endpoints)('%s admits exactly those who may call it', async (endpoint) => {
  const allowed = WHO_MAY[endpoint];
  expect(allowed, `Add a row for '${endpoint}' to who-may.ts`).toBeDefined();

  const expected = CALLERS.map((name) => {
    const refusal = name === 'signed-out' ? 401 : 403;
    return [name, allowed.includes(name) ? 'let in' : refusal];
  });
  const answers = await Promise.all(
    CALLERS.map(async (name) => [name, await answerTo(endpoint, name)]),
  );
  expect(Object.fromEntries(answers)).toEqual(Object.fromEntries(expected));
});
