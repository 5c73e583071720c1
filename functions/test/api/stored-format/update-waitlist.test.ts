import { FieldValue } from 'firebase-admin/firestore';
import { expect, test } from 'vitest';
import { pool } from '../../../src/dating/pool/pool';
import { accountRef } from '../../../src/members/auth/accounts';
import { loadProfile, profileRef } from '../../../src/members/profiles/profile-store';
import { updateWaitlist } from '../../../src/operations/migrations/update-waitlist';
import { DAY_MS } from '../../../src/shared/limits';
import { onboard, signInAs } from '../../support/members';
import { setNow } from '../../support/server';
import { admitBy } from '../admission/helpers';

test('those admitted after a long wait come into view, and the waitlist is counted', async () => {
  const [admin, member, absent] = await Promise.all([signInAs('admin'), onboard(), onboard()]);
  admitBy('waitlist');
  const [admitted, waiting] = await Promise.all([onboard(), onboard()]);
  setNow(Date.now() + 100 * DAY_MS);
  await admin.ok('POST /v1/admin/waitlist/admit', { user_ids: [admitted.id] });
  const { active_day } = await loadProfile(absent.id);

  const gone = FieldValue.delete();
  for (const { id } of [member, absent, admitted, waiting]) {
    await profileRef(id).update({ admitted_day: gone, idle_since: gone, waiting_town: gone });
    await accountRef(id).update({ waiting: gone });
  }
  await pool.rebuild();
  const feed = async () => (await member.ok('GET /v1/matches/search')).items;
  expect(await feed()).toEqual([]);

  await updateWaitlist();
  await updateWaitlist();
  expect((await loadProfile(absent.id)).idle_since).toBe(active_day);
  expect(await feed()).toMatchObject([{ id: admitted.id }]);
  expect((await waiting.ok('GET /v1/waitlist')).in_town).toBe(1);
  expect((await member.ok('GET /v1/stats/community')).total_users).toBe(3);
}, 120_000);
