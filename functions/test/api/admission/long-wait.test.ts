import { expect, test } from 'vitest';
import { runJobs } from '../../../src/jobs';
import { DAY_MS } from '../../../src/shared/limits';
import { onboard, signIn, signInAs } from '../../support/members';
import { setNow } from '../../support/server';
import { mailTo } from '../moderation/helpers';
import { admitBy } from './helpers';

const restingMails = async (member) =>
  (await mailTo(member)).filter(({ subject }) => subject.includes('while you are away')).length;

test('the 90 days without a visit count from admission, which is not shown as a visit', async () => {
  const start = Date.now();
  const goToDay = async (day: number) => {
    setNow(start + day * DAY_MS);
    await runJobs();
  };
  const admin = await signInAs('admin');
  admitBy('waitlist');
  const [ann, ben] = await Promise.all([onboard(), onboard()]);
  const feed = async () => (await (await signIn(ann.email)).ok('GET /v1/matches/search')).items;

  await goToDay(100);
  await admin.ok('POST /v1/admin/waitlist/admit', { user_ids: [ann.id, ben.id] });
  expect(await feed()).toMatchObject([{ id: ben.id, activity: null }]);

  await goToDay(190);
  expect(await feed()).toHaveLength(1);
  expect(await restingMails(ben)).toBe(0);

  await goToDay(191);
  await runJobs();
  expect(await feed()).toEqual([]);
  expect(await restingMails(ben)).toBe(1);
}, 120_000);
