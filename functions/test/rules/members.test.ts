import { assertFails, assertSucceeds } from '@firebase/rules-unit-testing';
import {
  collection,
  collectionGroup,
  deleteDoc,
  doc,
  getDoc,
  getDocs,
  increment,
  limit,
  orderBy,
  query,
  serverTimestamp,
  setDoc,
  Timestamp,
  updateDoc,
  writeBatch,
} from 'firebase/firestore';
import { beforeEach, describe, expect, test } from 'vitest';
import { loadRules } from '../support/rules';

const environment = await loadRules('members');

const [OWNER, PARTNER, STRANGER, STAFF] = ['1', '2', '3', '4'];
const ACCESS = { role: 'user', onboarded: true, restriction: null, valid_after: 0 };
const inAnHour = () => Date.now() + 3_600_000;

const store = (documents: Record<string, object>) =>
  environment.withSecurityRulesDisabled(async (context) => {
    const db = context.firestore();
    await Promise.all(Object.entries(documents).map(([path, data]) => setDoc(doc(db, path), data)));
  });

const as = (uid: string, claims: object = { role: 'user' }) =>
  environment
    .authenticatedContext(uid, { email_verified: true, auth_time: 100, ...claims })
    .firestore();
const impersonating = (claims: object = {}) =>
  as(`impersonator-${STAFF}`, {
    email_verified: false,
    impersonator: STAFF,
    member: OWNER,
    since: 100,
    until: inAnHour() / 1000,
    loan: 'open',
    ...claims,
  });
type Db = ReturnType<typeof as>;

beforeEach(() =>
  store({
    [`access/${OWNER}`]: ACCESS,
    [`access/${PARTNER}`]: ACCESS,
    [`access/${STRANGER}`]: ACCESS,
    [`access/${STAFF}`]: { ...ACCESS, role: 'superadmin', returned_loans: ['ended'] },
    'matches/9': { members: [OWNER, PARTNER], status: 'active' },
    'matches/9/messages/1': { seq: 1, content: 'Hello' },
  }),
);

const READS = {
  access: (db: Db) => getDoc(doc(db, 'access', OWNER)),
  counters: (db: Db) => getDoc(doc(db, 'inboxes', OWNER)),
  conversations: (db: Db) =>
    getDocs(query(collection(db, `inboxes/${OWNER}/conversations`), limit(9))),
  seat: (db: Db) => getDoc(doc(db, 'seats', `${OWNER}_7`)),
  message: (db: Db) => getDoc(doc(db, 'matches/9/messages/1')),
  messages: (db: Db) =>
    getDocs(query(collection(db, 'matches/9/messages'), orderBy('seq'), limit(9))),
  typing: (db: Db) => getDoc(doc(db, 'matches/9/typing', OWNER)),
};
const EVERYTHING = Object.keys(READS);
const THE_CHAT = ['message', 'messages', 'typing'];

/** Which of the owner's things this caller can read. */
async function readable(db: Db) {
  const allowed: string[] = [];
  for (const [name, read] of Object.entries(READS)) {
    await read(db).then(
      () => allowed.push(name),
      (error) => expect(error.code).toBe('permission-denied'),
    );
  }
  return allowed;
}

test.each([
  ['the owner', () => as(OWNER), EVERYTHING],
  ['the partner', () => as(PARTNER), THE_CHAT],
  ['a stranger', () => as(STRANGER), []],
  ['staff', () => as(STAFF, { role: 'superadmin' }), []],
  ['someone signed out', () => environment.unauthenticatedContext().firestore(), []],
  ['an unverified address', () => as(OWNER, { role: 'user', email_verified: false }), []],
  ['a token without our claim', () => as(OWNER, {}), []],
  ['an impersonator', () => impersonating(), ['access', 'counters']],
  [
    'an impersonator who has returned to their own account',
    () => impersonating({ loan: 'ended' }),
    [],
  ],
  ['an impersonator whose hour is over', () => impersonating({ until: 1 }), []],
  ['an impersonator who is no superadmin', () => impersonating({ impersonator: STRANGER }), []],
  ['an impersonator’s user, signed in by a password', () => as(`impersonator-${STAFF}`, {}), []],
])('%s reads only what is theirs', async (_name, caller, expected) => {
  expect(await readable(caller())).toEqual(expected);
});

test.each([
  ['a ban', { restriction: { kind: 'ban', until: null } }, ['access']],
  [
    'a timeout',
    { restriction: { kind: 'timeout', until: Timestamp.fromMillis(inAnHour()) } },
    ['access'],
  ],
  [
    'a timeout that has ended',
    { restriction: { kind: 'timeout', until: Timestamp.fromMillis(1) } },
    EVERYTHING,
  ],
  ['signing out everywhere', { valid_after: 101 }, []],
])('after %s, the same token reads what it should', async (_name, change, expected) => {
  await store({ [`access/${OWNER}`]: { ...ACCESS, ...change } });
  expect(await readable(as(OWNER))).toEqual(expected);
});

test.each([OWNER, STAFF])('an impersonation ends when %s signs out everywhere', async (uid) => {
  const role = uid === STAFF ? 'superadmin' : 'user';
  await store({ [`access/${uid}`]: { ...ACCESS, role, valid_after: 101 } });
  // Its custom token can be exchanged again, for a token with a later time of sign-in.
  expect(await readable(impersonating({ auth_time: 200 }))).toEqual([]);
});

test('an ended match is closed to both', async () => {
  await store({ 'matches/9': { members: [OWNER, PARTNER], status: 'ended' } });
  expect(await readable(as(PARTNER))).toEqual([]);
  expect(await readable(as(OWNER))).toEqual(['access', 'counters', 'conversations', 'seat']);
});

test('nothing else is readable, and nothing can be listed across members', async () => {
  for (const db of [as(OWNER), as(STAFF, { role: 'superadmin' })]) {
    for (const name of ['profiles', 'accounts', 'preferences', 'signInLinks', 'outbox'])
      await assertFails(getDoc(doc(db, name, OWNER)));
    for (const name of ['access', 'inboxes', 'matches'])
      await assertFails(getDocs(collection(db, name)));
    for (const path of ['matches/9/unsent/1', 'matches/9/dates/1', 'dateLinks/1_1'])
      await assertFails(getDoc(doc(db, path)));
    await assertFails(getDocs(collectionGroup(db, 'messages')));
  }
});

describe('writing', () => {
  const FIRST = { count: 10, since: serverTimestamp() };
  const NEXT = { count: increment(10) };
  const TYPING = { at: serverTimestamp(), to: PARTNER, left: 9 };
  const count = (db: Db, uid: string, step: object, match_id = '9') =>
    writeBatch(db).set(
      doc(db, 'typingCounts', uid),
      { ...step, match_id, at: serverTimestamp() },
      { merge: true },
    );
  const marker = (db: Db, uid: string, data: object = TYPING, step: object = NEXT) =>
    count(db, uid, step)
      .set(doc(db, 'matches/9/typing', uid), data)
      .commit();
  const storeCount = (count: number, since: number) =>
    environment.withSecurityRulesDisabled((context) =>
      setDoc(doc(context.firestore(), 'typingCounts', OWNER), {
        count,
        since: Timestamp.fromMillis(since),
      }),
    );

  test('of typing markers is counted, and stops at 500 until the day is over', async () => {
    const [db, data] = [as(OWNER), TYPING];
    const own = doc(db, 'matches/9/typing', OWNER);
    await storeCount(490, Date.now());
    await assertFails(setDoc(own, data));
    await assertFails(count(db, OWNER, NEXT, '8').set(own, data).commit());
    await assertSucceeds(marker(db, OWNER));
    const next = { at: serverTimestamp(), left: increment(-1) };
    await assertFails(updateDoc(own, { at: serverTimestamp() }));
    await assertFails(updateDoc(own, { ...next, to: STRANGER }));
    await assertFails(updateDoc(doc(as(PARTNER), own.path), next));
    for (let counted = 9; counted > 0; counted--) await assertSucceeds(updateDoc(own, next));
    await assertFails(updateDoc(own, next));
    await assertFails(marker(db, OWNER));
    await assertFails(marker(db, OWNER, data, FIRST));
    await storeCount(500, Date.now() - 25 * 3_600_000);
    await assertSucceeds(marker(db, OWNER, data, FIRST));
  });

  test('is allowed for one’s own typing marker, with the server’s time and nothing else', async () => {
    await storeCount(10, Date.now());
    await assertSucceeds(marker(as(OWNER), OWNER));
    await assertSucceeds(marker(as(OWNER), OWNER));
    await assertFails(marker(as(OWNER), PARTNER));
    await assertFails(marker(as(STRANGER), STRANGER, undefined, FIRST));
    await assertFails(
      marker(as(OWNER), OWNER, { ...TYPING, at: Timestamp.fromMillis(inAnHour()) }),
    );
    await assertFails(marker(as(OWNER), OWNER, { ...TYPING, text: 'smuggled' }));
    await assertFails(marker(as(OWNER), OWNER, { ...TYPING, left: 99 }));
    await assertFails(marker(as(OWNER), OWNER, { ...TYPING, to: STRANGER }));
    await assertSucceeds(getDoc(doc(as(PARTNER), 'matches/9/typing', OWNER)));
    await assertFails(getDoc(doc(as(STRANGER), 'matches/9/typing', OWNER)));
    await assertFails(marker(impersonating(), OWNER));
  });

  test.each([
    'access/1',
    'profiles/1',
    'inboxes/1',
    'inboxes/1/conversations/9',
    'matches/9',
    'matches/9/messages/1',
  ])('is denied for %s', async (path) => {
    for (const db of [as(OWNER), as(STAFF, { role: 'superadmin' })]) {
      await assertFails(setDoc(doc(db, path), { role: 'superadmin' }));
      await assertFails(deleteDoc(doc(db, path)));
    }
  });
});

test('of an evening, a guest reads only their own seat, and a host only the room and its clock', async () => {
  const moderator = '5';
  await store({ [`access/${moderator}`]: { ...ACCESS, role: 'moderator' } });
  const [guest, host] = [as(OWNER), as(moderator, { role: 'moderator' })];
  await assertSucceeds(getDoc(doc(guest, `seats/${OWNER}_7`)));
  await assertSucceeds(getDoc(doc(host, 'evenings/7')));
  await assertFails(getDoc(doc(guest, 'evenings/7')));
  await assertFails(getDoc(doc(guest, `seats/${OWNER}1_7`)));
  await assertFails(setDoc(doc(guest, `seats/${OWNER}_7`), { present: true }));
  for (const db of [guest, host]) {
    for (const path of [`eveningChoices/${OWNER}_7`, 'eveningClosings/7', 'evenings/7/rounds/1'])
      await assertFails(getDoc(doc(db, path)));
    await assertFails(getDocs(collection(db, 'seats')));
  }
});
