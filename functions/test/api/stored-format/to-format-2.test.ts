import { FieldValue } from 'firebase-admin/firestore';
import { expect, test } from 'vitest';
import {
  closedListRef,
  decisionListRef,
  withEntry,
} from '../../../src/dating/matching/relations/relation-lists';
import { accountRef, findMemberId } from '../../../src/members/auth/accounts';
import { provisionAccount } from '../../../src/members/auth/provision-account';
import { loadProfile, profileRef } from '../../../src/members/profiles/profile-store';
import { findProblems } from '../../../src/operations/integrity/check-all';
import { toFormat2 } from '../../../src/operations/migrations/to-format-2';
import { transact } from '../../../src/platform/transact';
import { epochDay } from '../../../src/shared/activity';
import { matchedPair, onboard, signIn } from '../../support/members';

test('format 2 closes unmatched pairs', async () => {
  const { ann, ben } = await matchedPair();
  await ann.ok(`POST /v1/matches/${ben.id}/unmatch`);
  await transact((transaction) => {
    for (const [{ id }, other] of [
      [ann, ben],
      [ben, ann],
    ]) {
      transaction.delete(closedListRef(id));
      transaction.set(decisionListRef(id, other.id), withEntry(undefined, other.id, 1));
    }
    return Promise.resolve();
  });
  expect(await findProblems()).toHaveLength(2);

  await toFormat2();
  await toFormat2();
  expect(await findProblems()).toEqual([]);
  expect(await ann.ok('GET /v1/search/count')).toEqual({ count: 0 });
});

test('an account stored with an international domain opens under either spelling', async () => {
  await provisionAccount('ann@bücher.example', 'user', new Date());
  const id = await findMemberId('ann@bücher.example');
  await toFormat2();
  for (const email of ['ann@bücher.example', 'ann@xn--bcher-kva.example']) {
    const me = await (await signIn(email)).ok('GET /v1/auth/whoami');
    expect(me).toMatchObject({ id, email: 'ann@xn--bcher-kva.example' });
  }
});

test('a profile is dated from its account’s last activity, and its dealbreakers become lists', async () => {
  const { id } = await onboard();
  await profileRef(id).update({
    active_day: FieldValue.delete(),
    'filters.dealbreakers.smoking': 'No',
  });
  await accountRef(id).update({ last_active_at: new Date('2026-01-31T23:00Z') });
  await toFormat2();
  expect(await loadProfile(id)).toMatchObject({
    active_day: epochDay(new Date('2026-01-31')),
    filters: { dealbreakers: { smoking: ['No'] } },
  });
});
