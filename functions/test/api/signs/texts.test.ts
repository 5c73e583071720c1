import { beforeAll, expect, test } from 'vitest';
import { runJobs } from '../../../src/jobs';
import { applyPatch } from '../../../src/members/profiles/apply-patch';
import { updateProfile } from '../../../src/members/profiles/profile-store';
import { checkQueue } from '../../../src/platform/check-queue';
import { runTextChecks } from '../../../src/safety/moderation/signs/check-texts';
import { sightings } from '../../../src/safety/moderation/signs/sightings';
import { DAY_MS, HOUR_MS } from '../../../src/shared/limits';
import { type Member, newEmail, onboard, signIn, signInAs } from '../../support/members';
import { setNow } from '../../support/server';
import { decideCase, mailTo, sanction, several } from '../moderation/helpers';
import { caseOf, isWaiting, longText, review, sees, signalsOf, whoWaits } from './helpers';

let moderator: Member;
let viewer: Member;
beforeAll(async () => {
  [moderator, viewer] = await Promise.all([signInAs('moderator'), onboard()]);
});

const write = (member: Member, bio: string | null) => member.ok('PUT /v1/profiles/me', { bio });
const like = (member: Member, { id }: Member, comment?: string) =>
  member.call(`POST /v1/matches/${id}/like`, { comment });

async function threeWith(bio: string) {
  const members = await several(3);
  for (const member of members) await write(member, bio);
  return members;
}

test('the third account with a text waits, is told, and is let in by itself after 72 hours', async () => {
  const start = Date.now();
  setNow(start);
  const [first, second, third] = await several(3);
  const text = longText();
  await like(third, viewer, 'Hello');
  await write(first, text);
  await second.ok('PUT /v1/profiles/me', {
    prompts: [{ id: 'small-joy', answer: text.toUpperCase() }],
  });
  expect(await signalsOf(second)).toEqual([]);
  await write(third, text.replaceAll('e', 'е').replaceAll(' ', ' - '));

  expect(await whoWaits([first, second, third])).toEqual([false, false, true]);
  expect(await third.ok('GET /v1/mod/status')).toMatchObject({
    held_until: new Date(start + 72 * HOUR_MS).toISOString(),
    awaiting_review: true,
    sanction: null,
    history: [],
  });
  expect((await mailTo(third)).map(({ subject }) => subject)).toEqual([
    expect.stringContaining('waiting for a moderator'),
  ]);
  expect(await like(third, first)).toMatchObject({
    status: 403,
    body: { error: 'awaiting_review' },
  });
  await third.ok(`POST /v1/matches/${first.id}/like?like=false`);
  expect([await sees(viewer, third), (await viewer.ok('GET /v1/matches/liked')).total]).toEqual([
    false,
    0,
  ]);
  expect((await viewer.ok('GET /v1/matches/notifications')).likes).toBe(0);
  expect(await caseOf(moderator, third)).toMatchObject({
    waiting: true,
    had_it_first: false,
    flags: [{ automatic: true, signal: 'shared_text', category: 'fake' }],
    linked: [
      { user_id: first.id, why: 'shared_text', first: true, shared: [{ kind: 'bio' }] },
      { user_id: second.id, why: 'shared_text', first: false, shared: [{ kind: 'prompt' }] },
    ],
  });
  expect(JSON.stringify((await sightings.get()).docs.map((each) => each.data()))).not.toMatch(
    /widowed/i,
  );
  expect((await third.ok('GET /v1/account/export')).text_hashes).toMatchObject([{ kind: 'bio' }]);

  // Neither the same sign nor another one moves the end.
  setNow(start + 71 * HOUR_MS);
  const other = longText();
  for (const member of [first, second, third]) await write(member, other);
  setNow(start + 72 * HOUR_MS);
  await write(third, text);
  await write(third, other);
  expect([await isWaiting(third), await sees(viewer, third)]).toEqual([false, true]);
  expect((await viewer.ok('GET /v1/matches/liked')).total).toBe(1);
});

test('deleting the text, the profile or the account does not end a wait', async () => {
  const [, , third] = await threeWith(longText());
  await write(third, null);
  await third.ok('DELETE /v1/profiles/me');
  await onboard({}, third);
  expect([await isWaiting(third), await sees(viewer, third)]).toEqual([true, false]);
  await third.ok('DELETE /v1/account');
  const again = await onboard({}, await signIn(third.email));
  expect([await isWaiting(again), await sees(viewer, again)]).toEqual([true, false]);
  expect(await review(moderator, again)).toEqual(['reviewed']);
  expect(await sees(viewer, again)).toBe(true);
});

test('someone whom staff have cleared is not held again for the text, even after its hash has expired', async () => {
  const text = longText();
  const [, , third] = await threeWith(text);
  await decideCase(moderator, third, 'dismiss');
  expect(await isWaiting(third)).toBe(false);
  expect((await mailTo(third)).at(-1)?.subject).toContain('has looked at');
  await write(third, null);
  setNow(Date.now() + 40 * DAY_MS);
  for (const member of [...(await several(2)), third]) await write(member, text);
  expect([await isWaiting(third), await signalsOf(third)]).toEqual([false, ['shared_text']]);
});

test('the writer of an old bio can edit it and undo that while others copy it', async () => {
  const text = longText();
  const [writer, ...copiers] = await several(4);
  await write(writer, text);
  setNow(Date.now() + 40 * DAY_MS);
  for (const copier of copiers) await write(copier, text);
  await sanction(moderator, copiers[0], 'permanent');
  for (const bio of [`${text}!`, `${text} and more`, null, text]) await write(writer, bio);
  expect(await whoWaits([writer, copiers[1], copiers[2]])).toEqual([false, false, true]);
  expect((await caseOf(moderator, writer)).had_it_first).toBe(true);
});

test('three accounts count only within a week, and only as three people', async () => {
  const [text, email] = [longText(), newEmail()];
  const own = await Promise.all(
    [email, email.replace('@', '+b@')].map(async (each) => onboard({}, await signIn(each))),
  );
  const [other, late] = await several(2);
  for (const member of own) await write(member, text);
  await own[0].ok('DELETE /v1/profiles/me');
  await write(own[0], text);
  await write(other, text);
  setNow(Date.now() + 7 * DAY_MS);
  await write(late, text);
  expect(await whoWaits([...own, other, late])).toEqual([false, false, false, false]);
});

test('a like’s comment and a first message are opening lines, and one sender is one account', async () => {
  const line = longText();
  const [first, second, third, fourth, ...others] = await several(7);
  for (const other of others) await like(first, other, line);
  await like(second, others[0], line);
  expect(await whoWaits([first, second])).toEqual([false, false]);
  await like(third, others[0], line);
  expect(await sees(others[0], third)).toBe(false);

  async function chat(member: Member, ...lines: string[]) {
    await like(member, others[1]);
    const { match_id } = (await like(others[1], member)).body;
    for (const content of lines) await member.ok(`POST /v1/messages/${match_id}`, { content });
  }
  await chat(others[2], 'Look what I was sent:', line);
  await chat(fourth, line, 'Chats go on.');
  await like(first, viewer, line);
  expect(await whoWaits([first, second, third, fourth, others[2]])).toEqual([
    false,
    false,
    true,
    true,
    false,
  ]);
  const evidenceOf = async ({ id }: Member) =>
    (await moderator.ok(`GET /v1/admin/cases/${id}`)).flags[0].evidence;
  expect((await evidenceOf(third)).like_comment).toBe(line);
  expect((await evidenceOf(fourth)).messages).toMatchObject([{ content: line, reported: true }]);
  expect((await caseOf(moderator, third)).linked[0].shared).toMatchObject([
    { kind: 'opening_line', text: null },
  ]);
});

/** A save whose request ends right after its commit. */
const commitOnly = ({ id }: Member, bio: string, time: Date) =>
  updateProfile({ id }, time, (profile) => applyPatch(profile, { bio }, time));

test('a check that was cut short is made up for, although the text has gone', async () => {
  const text = longText();
  const [first, second, third] = await several(3);
  for (const member of [first, second]) await write(member, text);
  await commitOnly(third, text, new Date());
  await write(third, null);
  expect(await isWaiting(third)).toBe(false);
  setNow(Date.now() + 60_000);
  await runJobs();
  expect([await isWaiting(third), (await checkQueue.get()).size]).toEqual([true, 0]);
});

test('of clones that are checked in another order than they came, all but two wait', async () => {
  const [text, start] = [longText(), Date.now()];
  const clones = await several(4);
  for (const [index, clone] of clones.entries())
    await commitOnly(clone, text, new Date(start + index));
  for (const { id } of clones.toReversed()) await runTextChecks(id, new Date());
  expect(await whoWaits(clones)).toEqual([false, false, true, true]);
});
