import { FieldValue } from 'firebase-admin/firestore';
import { expect, test } from 'vitest';
import { countModerationDays } from '../../../src/operations/migrations/build-cases';
import { countUnreported } from '../../../src/operations/migrations/count-unreported';
import { flags } from '../../../src/safety/moderation/flags/flag-store';
import { moderationDays } from '../../../src/safety/moderation/transparency/daily-totals';
import { FLAG_OUTCOMES, REPORT_CATEGORIES } from '../../../src/shared/moderation';
import { signInAs } from '../../support/members';
import { ok, setNow } from '../../support/server';
import { decideCase, report, sanction, several } from './helpers';

const MINUTE_MS = 60_000;
const storedDays = async () => (await moderationDays.get()).docs.map((day) => [day.id, day.data()]);

test('the public figures equal a recount, month by month, and hide whatever is below five', async () => {
  const [staff, reporters, accused] = await Promise.all([
    signInAs('moderator'),
    several(3),
    several(10),
  ]);
  const today = new Date();
  const turnOfMonth = Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + 1);
  for (const [index, member] of accused.entries()) {
    // Half before the month turns, and the last of those is decided after it.
    const raised = turnOfMonth + (index - 4.9) * 120 * MINUTE_MS;
    setNow(raised);
    for (const [turn, reporter] of reporters.entries())
      await report(reporter, member, { category: ['spam', 'fake', index ? 'spam' : 'hate'][turn] });
    setNow(raised + (10 + index * 35) * MINUTE_MS);
    await decideCase(staff, member, index < 3 ? 'dismiss' : 'warn');
    if (index < 3) continue;
    const [{ id }] = (await member.ok('GET /v1/mod/status')).history;
    await member.ok('POST /v1/mod/appeal', { sanction_id: id, message: 'Please' });
    for (let repeat = 0; repeat < 2; repeat++)
      await staff.ok(`POST /v1/admin/bans/${id}/resolve`, {
        action: index % 3 ? 'deny' : 'accept',
      });
  }

  const all = (await flags.get()).docs.map((flag) => flag.data());
  const shown = (list: unknown[]) => (list.length < 5 ? null : list.length);
  const months = await ok('GET /v1/transparency');
  expect(months).toHaveLength(2);
  for (const figures of months) {
    const within = (field: string) =>
      all.filter((flag) => flag[field].toDate().toISOString().startsWith(figures.month));
    const [raised, decided] = [within('created_at'), within('decided_at')];
    const waits = decided
      .map((flag) => (flag.decided_at - flag.created_at) / 60)
      .sort((a, b) => a - b);
    expect(figures).toMatchObject({
      reports: shown(raised),
      decisions: shown(decided),
      categories: Object.fromEntries(
        REPORT_CATEGORIES.map((name) => [
          name,
          shown(raised.filter(({ category }) => category === name)),
        ]),
      ),
      outcomes: Object.fromEntries(
        FLAG_OUTCOMES.map((name) => [
          name,
          shown(decided.filter(({ outcome }) => outcome === name)),
        ]),
      ),
    });
    expect(
      Math.abs(figures.median_minutes_to_decision / waits[Math.floor((waits.length - 1) / 2)] - 1),
    ).toBeLessThan(0.05);
  }
  expect(months).toMatchObject([
    { appeals: 6, appeals_accepted_percent: 33 },
    { appeals: null, appeals_accepted_percent: null, categories: { hate: null, spam: 9 } },
  ]);

  const [header, ...rows] = (await ok('GET /v1/transparency.csv'))
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  expect(Object.fromEntries(header.map((name, index) => [name, rows[1][index]]))).toMatchObject({
    month: months[1].month,
    categories_spam: '9',
    categories_hate: '',
  });

  const counted = await storedDays();
  for (const [day] of counted) await moderationDays.doc(day).delete();
  await countModerationDays();
  expect(await storedDays()).toEqual(counted);
}, 120_000);

test('sanctions without a report, and notices, are counted once each', async () => {
  const [staff, members] = await Promise.all([signInAs('moderator'), several(5)]);
  const today = new Date();
  setNow(Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + 3, 10));
  const notice = { kind: 'likeness', explanation: 'Mine', name: 'Jo', good_faith: true };
  for (const member of members) {
    await sanction(staff, member, 'permanent');
    await sanction(staff, member, 'permanent');
  }
  for (const photo of [1, 2, 3, 4, 5, 6, 6]) {
    const email = `sender${photo}@example.com`;
    const headers = { 'X-Forwarded-For': `192.0.2.${photo}` };
    await ok('POST /v1/complaints', { ...notice, email, location: `Photo ${photo}` }, { headers });
  }
  const expected = { sanctions_without_report: { warning: null, ban: 5 }, notices: 6 };
  expect((await ok('GET /v1/transparency'))[0]).toMatchObject(expected);

  // As format 3 left them.
  const counted = await storedDays();
  const uncounted = { notices: FieldValue.delete(), unreported_ban: FieldValue.delete() };
  await moderationDays.doc(counted.at(-1)[0]).update(uncounted);
  await countUnreported();
  await countUnreported();
  expect(await storedDays()).toEqual(counted);
});
