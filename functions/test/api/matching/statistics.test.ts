import { describe, expect, test, vi } from 'vitest';
import { changePairs } from '../../../src/dating/matching/change-pairs';
import { addDaysToFunnel } from '../../../src/dating/matching/funnel-steps';
import { withDecision } from '../../../src/dating/matching/pairs';
import { reviewSignalsNightly } from '../../../src/dating/matching/review-signals';
import { EMPTY_TALLY, signalsOf } from '../../../src/dating/ranking/ranking-signals';
import { loadProfile } from '../../../src/members/profiles/profile-store';
import { clock } from '../../../src/platform/clock';
import { db } from '../../../src/platform/firebase';
import { DAY_MS, HOUR_MS } from '../../../src/shared/limits';
import { countInFunnel } from '../../../src/staff/funnel/funnel';
import { costOf } from '../../support/cost';
import { signInAs } from '../../support/members';
import { setNow } from '../../support/server';
import { addMany, join, like, pass } from './community';

const USUAL = { ...EMPTY_TALLY, decided: 100, likes: 30, judged: 100, liked: 30 };
const settled = { state: { outlook: signalsOf(USUAL) } };

test('a pass costs 4 reads and 1 write, and a like 6 and 4', async () => {
  const [ann, ben] = await Promise.all([join(settled), join(settled)]);
  const [passed, liked] = await addMany(2, settled);
  // Past the first two days, whose likes are counted once more.
  setNow(Date.now() + 3 * DAY_MS);
  await like(ben, ann.id);
  expect(await costOf(() => pass(ann, passed))).toMatchObject({ reads: 4, writes: 1 });
  expect(await costOf(() => pass(ann, ben.id))).toMatchObject({ reads: 4, writes: 1 });
  expect(await costOf(() => like(ann, liked))).toMatchObject({ reads: 6, writes: 4 });
});

describe('a settled member’s signals', () => {
  const signals = async (id: number) => (await loadProfile(id)).outlook;

  test('follow their waiting likes at once', async () => {
    const [ann, ...likers] = await Promise.all(Array.from({ length: 5 }, () => join(settled)));
    for (const liker of likers) await like(liker, ann.id);
    expect(await signals(ann.id)).toEqual({ ...signalsOf(USUAL), waiting: 1 });
    await pass(ann, likers[0].id);
    expect(await signals(ann.id)).toEqual(signalsOf(USUAL));
  });

  test('follow their rates once a night, also after an interrupted run and from two at once', async () => {
    const [[id], others] = await Promise.all([addMany(1, settled), addMany(25)]);
    await changePairs(id, others, (pair, other) => withDecision(pair, other, 'pass'), new Date());
    const now = new Date();
    const lost = vi.spyOn(db, 'runTransaction').mockRejectedValue(new Error('Cut off'));
    await expect(reviewSignalsNightly(now)).rejects.toThrow('Cut off');
    lost.mockRestore();
    await Promise.all([reviewSignalsNightly(now), reviewSignalsNightly(now)]);
    expect(await signals(id)).toEqual(signalsOf({ ...EMPTY_TALLY, judged: 25 }));
    expect(await costOf(() => reviewSignalsNightly(now))).toMatchObject({ reads: 1, writes: 0 });
  });
});

test('the funnel loses no day when its job first runs days late', async () => {
  const [ann, ben, admin] = await Promise.all([join(), join(), signInAs('admin')]);
  const decided = async () =>
    (await admin.ok('GET /v1/admin/funnel')).reduce((sum, week) => sum + week.decided, 0);
  setNow(Date.now() + 4 * DAY_MS);
  const before = await decided();
  await pass(ann, ben.id);
  setNow(Date.now() + 7 * DAY_MS);
  expect(await decided()).toBe(before + 1);
  await addDaysToFunnel(clock.now());
  expect(await decided()).toBe(before + 1);
});

test('the funnel adds each day once, in its own week, beside what an earlier release stored', async () => {
  const [ann, ben, leaver, admin] = await Promise.all([join(), join(), join(), signInAs('admin')]);
  const [first, second, third] = await addMany(3);
  const lastTwoWeeks = async () =>
    (await admin.ok('GET /v1/admin/funnel'))
      .slice(-2)
      .map(({ decided, likes_seen }) => [decided, likes_seen]);
  const runJob = () => addDaysToFunnel(clock.now());
  const today = Date.now() - (Date.now() % DAY_MS);
  const monday = today + (22 - new Date(today).getUTCDay()) * DAY_MS;

  setNow(monday - HOUR_MS);
  await runJob();
  const earlier = db.batch();
  countInFunnel(earlier, { decided: 100 }, clock.now());
  await earlier.commit();
  await like(ben, ann.id);
  await pass(ann, ben.id);
  await ann.ok('POST /v1/matches/pass', { ids: [first, second, third] });
  await like(ann, first);
  await ann.ok(`POST /v1/matches/${second}/undo`);
  await pass(leaver, first);
  await runJob();

  setNow(monday + HOUR_MS);
  await pass(ben, first);
  const expected = [
    [105, 1],
    [1, 0],
  ];
  expect(await lastTwoWeeks()).toEqual(expected);
  const lost = vi.spyOn(db, 'runTransaction').mockRejectedValueOnce(new Error('Cut off'));
  await expect(runJob()).rejects.toThrow('Cut off');
  lost.mockRestore();
  await Promise.all([runJob(), runJob()]);
  expect(await lastTwoWeeks()).toEqual(expected);

  // A day that is over keeps its count.
  await leaver.ok('DELETE /v1/profiles/me');
  await ann.ok(`POST /v1/matches/${third}/undo`);
  setNow(monday + 3 * DAY_MS);
  await runJob();
  expect(await lastTwoWeeks()).toEqual(expected);
});
