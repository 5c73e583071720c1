import { expect, test } from 'vitest';
import { sendQueuedMail } from '../../../src/delivery/mail/send-queued-mail';
import { findProblems } from '../../../src/operations/integrity/check-all';
import { matchedPair, onboard, signInAs } from '../../support/members';
import { setNow } from '../../support/server';
import { decideCase, HOUR_MS, mailTo, report, several } from './helpers';

const [staff, admin] = await Promise.all([signInAs('moderator'), signInAs('admin')]);
const subjects = async (member) => (await mailTo(member)).map(({ subject }) => subject);

test('a report of a child or a threat mails the staff, without its content and at most once in 15 minutes', async () => {
  const [ann, ben, cat] = await several(3);
  const start = Date.now();
  await report(ann, ben, { category: 'hate' });
  expect(await mailTo(staff)).toEqual([]);
  await Promise.all([
    report(ann, ben, { category: 'underage', reason: 'Lighthouse' }),
    report(cat, ben, { category: 'threat', reason: 'Lighthouse' }),
  ]);
  await sendQueuedMail(new Date());
  await report(ben, cat, { category: 'threat' });
  await sendQueuedMail(new Date(start + 14 * 60_000));
  for (const each of [staff, admin])
    expect(await subjects(each)).toEqual(['An urgent report is waiting']);
  expect((await mailTo(staff))[0].text).not.toMatch(/Lighthouse|Ann|@/);
  expect(await mailTo(ben)).toEqual([]);

  for (const minutes of [16, 16, 40]) await sendQueuedMail(new Date(start + minutes * 60_000));
  expect(await mailTo(staff)).toHaveLength(2);
});

const sees = async (viewer, { id }) =>
  (await viewer.ok('GET /v1/matches/search?limit=50')).items.some((card) => card.id === id);

test('a hold takes a member out of feeds, tells them, leaves their chats, and ends by itself in 72 hours', async () => {
  const [{ ann, ben, matchId }, viewer] = await Promise.all([matchedPair(), onboard()]);
  await ben.ok(`POST /v1/matches/${viewer.id}/like`);
  const start = Date.now();
  setNow(start);
  const hold = () => staff.ok(`POST /v1/admin/users/${ben.id}/hold`);
  const held_until = new Date(start + 72 * HOUR_MS).toISOString();
  expect([await hold(), await hold()]).toMatchObject([
    { changed: true, held_until },
    { changed: false, held_until },
  ]);
  expect(await subjects(ben)).toEqual(['Your Earnest profile is on hold']);
  expect(await ben.ok('GET /v1/mod/status')).toMatchObject({ held_until, history: [] });
  expect([
    await sees(viewer, ben),
    (await viewer.call(`GET /v1/profiles/${ben.id}`)).status,
  ]).toEqual([false, 404]);
  await ben.ok(`POST /v1/messages/${matchId}`, { content: 'Still here' });
  await ann.ok(`GET /v1/profiles/${ben.id}`);

  await ben.ok('DELETE /v1/profiles/me');
  await onboard({}, ben);
  setNow(start + 72 * HOUR_MS - 1);
  expect(await sees(viewer, ben)).toBe(false);
  setNow(start + 72 * HOUR_MS);
  expect([await sees(viewer, ben), (await ben.ok('GET /v1/auth/whoami')).held_until]).toEqual([
    true,
    null,
  ]);
  expect(await findProblems()).toEqual([]);
});

test('deciding the case ends its hold', async () => {
  const [ann, ben] = await several(2);
  await report(ann, ben);
  await staff.ok(`POST /v1/admin/users/${ben.id}/hold`);
  await decideCase(staff, ben, 'dismiss');
  expect([await sees(ann, ben), (await subjects(ben)).at(-1)]).toEqual([
    true,
    'The hold on your Earnest profile has ended',
  ]);
});
