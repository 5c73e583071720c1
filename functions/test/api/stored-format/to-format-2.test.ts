import { FieldValue } from 'firebase-admin/firestore';
import { expect, test } from 'vitest';
import { accountRef, findMemberId } from '../../../src/members/auth/accounts';
import { provisionAccount } from '../../../src/members/auth/provision-account';
import { loadProfile, profileRef } from '../../../src/members/profiles/profile-store';
import { toFormat2 } from '../../../src/operations/migrations/to-format-2';
import { epochDay } from '../../../src/shared/activity';
import { onboard, signIn } from '../../support/members';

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
