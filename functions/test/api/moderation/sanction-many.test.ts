import { expect, test, vi } from 'vitest';
import { findProblems } from '../../../src/operations/integrity/check-all';
import { db } from '../../../src/platform/firebase';
import { loadSanctions } from '../../../src/safety/moderation/sanctions/member-record';
import { MEMBERS_PER_DECISION } from '../../../src/shared/moderation';
import { type Member, onboard, signIn, signInAs } from '../../support/members';
import { setNow } from '../../support/server';
import { auditAbout, HOUR_MS, mailTo, report, rowsAbout, sanction, several } from './helpers';

const [moderator, colleague, admin, reporter] = await Promise.all([
  signInAs('moderator').then((account) => onboard({}, account)),
  signInAs('moderator'),
  signInAs('admin'),
  onboard(),
]);

const REASON = 'These photos are not yours.';
const give = (staff: Member, members: { id: number }[], kind = 'permanent', extra = {}) =>
  staff.ok('POST /v1/admin/sanctions', {
    user_ids: members.map(({ id }) => id),
    kind,
    reason: REASON,
    ...extra,
  });
const outcomes = ({ results }) => results.map(({ outcome, error }) => error ?? outcome);
const countOf = async ({ id }: { id: number }) => (await loadSanctions(id)).length;

test('each member gets their own ban, log entry, mail and appeal, and their flags and hold end', async () => {
  const [flagged, other] = await several(2);
  await report(reporter, flagged);
  await moderator.ok(`POST /v1/admin/users/${flagged.id}/hold`);

  expect(await give(moderator, [flagged, other, flagged])).toMatchObject({
    changed: true,
    results: [
      { user_id: flagged.id, outcome: 'sanctioned', flags_closed: 1 },
      { user_id: other.id, outcome: 'sanctioned', flags_closed: 0 },
    ],
  });
  for (const member of [flagged, other]) {
    const { sanction } = await member.ok('GET /v1/mod/status');
    expect(sanction).toMatchObject({ kind: 'ban', reason: REASON });
    expect((await auditAbout(member)).filter(({ action }) => action === 'banned')).toHaveLength(1);
    expect((await mailTo(member)).filter(({ text }) => text.includes(REASON))).toHaveLength(1);
  }
  expect(await rowsAbout(admin, 'flags', flagged)).toEqual([]);
  expect((await admin.ok(`GET /v1/admin/users/${flagged.id}/case`)).held_until).toBeNull();
  expect(await mailTo(reporter)).toHaveLength(1);

  await other.ok('POST /v1/mod/appeal', { message: 'They are mine.' });
  const [appeal] = await rowsAbout(admin, 'appeals', other);
  await admin.ok(`POST /v1/admin/bans/${appeal.id}/resolve`, { action: 'accept' });
  expect((await other.ok('GET /v1/auth/whoami')).banned).toBe(false);
  expect((await flagged.ok('GET /v1/auth/whoami')).banned).toBe(true);
});

test('the rules of rank and of one’s own case hold for each member, and stop no other', async () => {
  const [passedUp, ownReport] = await several(2);
  const secondAccount = await signIn(moderator.email.replace('@', '+dating@'));
  await report(reporter, passedUp);
  await colleague.ok(`POST /v1/admin/cases/${passedUp.id}/escalate`, { text: 'Please look.' });
  await report(moderator, ownReport);

  const spared = [moderator, secondAccount, colleague, admin, { id: 1 }, passedUp];
  expect(outcomes(await give(moderator, [...spared, ownReport], 'timeout', { hours: 2 }))).toEqual([
    ...['own_case', 'own_case', 'outranked', 'outranked', 'not_found', 'escalated'],
    'sanctioned',
  ]);
  expect(await Promise.all(spared.map(countOf))).toEqual(spared.map(() => 0));
  expect(await rowsAbout(admin, 'flags', ownReport)).toHaveLength(1);
  expect(outcomes(await give(admin, [passedUp]))).toEqual(['sanctioned']);
});

test('a repeat finishes the rest, warns nobody twice, and leaves a newer report open', async () => {
  const [first, second] = await several(2);
  const { results } = await give(moderator, [first], 'warning');
  await first.ok(`POST /v1/mod/warnings/${results[0].sanction_id}/acknowledge`);
  setNow(Date.now() + HOUR_MS / 2);
  await report(reporter, first);

  const again = await give(moderator, [first, second], 'warning');
  expect(outcomes(again)).toEqual(['already', 'sanctioned']);
  expect(await rowsAbout(admin, 'flags', first)).toHaveLength(1);
  expect((await give(colleague, [first, second], 'warning')).changed).toBe(false);
  expect(outcomes(await give(moderator, [first], 'warning', { reason: 'Spam' }))).toEqual([
    'sanctioned',
  ]);
});

test('two moderators at once ban each member once, also accounts of one mailbox', async () => {
  const ann = await signIn();
  const wave = [ann, await signIn(ann.email.replace('@', '+2@')), await signIn()];
  const replies = await Promise.all([
    give(moderator, wave),
    give(colleague, wave.toReversed(), 'ban', { reason: 'A fake.' }),
  ]);
  expect(replies.flatMap(outcomes).sort()).toEqual(
    ['already', 'sanctioned'].flatMap((outcome) => wave.map(() => outcome)),
  );
  expect(await Promise.all(wave.map(countOf))).toEqual([1, 1, 1]);
});

test('an earlier ban closes the flags, but does not stand in for a ban for a scam', async () => {
  const member = await onboard();
  await report(reporter, member);
  await sanction(colleague, member, 'permanent');
  const { results } = await give(moderator, [member]);
  expect(results).toMatchObject([{ outcome: 'already', flags_closed: 1 }]);
  for (const outcome of ['sanctioned', 'already'])
    expect(outcomes(await give(moderator, [member], 'ban', { category: 'scam' }))).toEqual([
      outcome,
    ]);
});

test('a flagged member does not escape by deleting their account', async () => {
  const member = await onboard();
  await report(reporter, member);
  await member.ok('DELETE /v1/account');
  for (const outcome of ['sanctioned', 'already'])
    expect(outcomes(await give(moderator, [member]))).toEqual([outcome]);
  await expect(signIn(member.email)).rejects.toThrow('403');
});

test('says whom the time did not reach, and refuses more members than the limit', async () => {
  const pair = [await signIn(), await signIn()];
  const most = [
    ...pair,
    ...Array.from({ length: MEMBERS_PER_DECISION - 2 }, (_, id) => ({ id: id + 1 })),
  ];
  for (const members of [[], [...most, moderator]])
    await expect(give(moderator, members)).rejects.toThrow(`limit of ${MEMBERS_PER_DECISION}`);

  // A minute passes with each transaction.
  const transactions = vi.spyOn(db, 'runTransaction');
  const elapsed = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(
    () => elapsed() + 60_000 * transactions.mock.calls.length,
  );
  expect(outcomes(await give(moderator, most))).toEqual(
    most.map((_, index) => (index === 0 ? 'sanctioned' : 'unfinished')),
  );
  vi.restoreAllMocks();
  expect(outcomes(await give(moderator, pair))).toEqual(['already', 'sanctioned']);
  expect(await findProblems()).toEqual([]);
});
