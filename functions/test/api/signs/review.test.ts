import { beforeAll, expect, test } from 'vitest';
import { waitForReview } from '../../../src/members/auth/review-wait';
import { profileRef } from '../../../src/members/profiles/profile-store';
import { FieldValue } from 'firebase-admin/firestore';
import { smallPhoto, uploadForm } from '../../support/images';
import { type Member, onboard, signIn, signInAs } from '../../support/members';
import { setNow } from '../../support/server';
import { auditAbout, HOUR_MS, mailTo, report, sanction, several } from '../moderation/helpers';
import { caseOf, isWaiting, longText, review, sees } from './helpers';

let moderator: Member;
let admin: Member;
beforeAll(async () => {
  [moderator, admin] = await Promise.all([signInAs('moderator'), signInAs('admin')]);
});

const list = (query = '', staff = moderator) => staff.ok(`GET /v1/admin/review?${query}`);
const idsOf = ({ items }) => items.map(({ user_id }) => user_id);
const itemOf = async ({ id }: Member, staff = moderator) =>
  (await list('limit=100', staff)).items.find(({ user_id }) => user_id === id);
const upload = (member: Member) => member.ok('POST /v1/media/upload', uploadForm(smallPhoto));

async function kept(member: Member) {
  await waitForReview(member.id, new Date());
  return member;
}

test('the list has those who wait, and then new members and new photos, oldest first', async () => {
  const [old, banned] = await several(2);
  // As stored before there was a list.
  await profileRef(old.id).update({
    unreviewed: FieldValue.delete(),
    review_until: FieldValue.delete(),
  });
  await sanction(moderator, await kept(banned), 'permanent');
  await upload(await signIn());
  expect(await list()).toEqual({ items: [], total: 0, waiting: 0 });

  const fresh = await onboard();
  const photo = await upload(old);
  const waiting = await kept(await onboard());
  const whole = await list();
  expect(whole).toMatchObject({
    total: 3,
    waiting: 1,
    items: [
      { user_id: waiting.id, waiting: true, is_new: true, signals: [] },
      { user_id: fresh.id, waiting: false, is_new: true, media: [{ is_new: true }] },
      {
        user_id: old.id,
        is_new: false,
        media: [{ is_new: false }, { id: photo.id, is_new: true }],
      },
    ],
  });
  const pages = await Promise.all([0, 1, 2, 3].map((offset) => list(`limit=1&offset=${offset}`)));
  expect(pages.flatMap(idsOf)).toEqual(idsOf(whole));

  await old.ok(`DELETE /v1/media/${photo.id}`);
  expect(await review(moderator, waiting, fresh, old)).toEqual(['reviewed', 'reviewed', 'already']);
  expect(await review(moderator, waiting)).toEqual(['already']);
  await fresh.ok('PUT /v1/profiles/me', { bio: 'An edit is no new photo.' });
  expect((await list()).total).toBe(0);
  expect([await isWaiting(waiting), await sees(fresh, waiting)]).toEqual([false, true]);
  expect(await auditAbout(waiting)).toMatchObject([{ action: 'reviewed', actor_id: moderator.id }]);
  expect((await mailTo(waiting)).map(({ subject }) => subject)).toEqual([
    expect.stringContaining('has looked at'),
  ]);
});

test('pages keep their order and totals when more wait than a page holds', async () => {
  const [fresh, ...waiting] = await several(4);
  for (const member of waiting) await kept(member);
  await sanction(moderator, waiting[1], 'timeout', { hours: 1 });
  setNow(Date.now() + 2 * HOUR_MS);
  const pages = await Promise.all([0, 1, 2, 3].map((offset) => list(`limit=1&offset=${offset}`)));
  expect(pages.flatMap(idsOf)).toEqual([...waiting, fresh].map(({ id }) => id));
  expect(pages).toMatchObject(Array(4).fill({ total: 4, waiting: 3 }));
  await review(moderator, fresh, ...waiting);
});

test('a photo or a sign that came after the list was loaded is not marked as seen', async () => {
  const [uploader, copier, ...earlier] = await several(4);
  const user_ids = [uploader.id, copier.id];
  const { items } = await list();
  await upload(uploader);
  const bio = longText();
  for (const member of [...earlier, copier]) await member.ok('PUT /v1/profiles/me', { bio });
  const changed = { results: [{ outcome: 'changed' }, { outcome: 'changed' }] };
  expect(await moderator.ok('POST /v1/admin/review', { user_ids })).toMatchObject(changed);
  // Another tab's newer list does not vouch for this one.
  await list();
  const seen = items.map((item) => item.seen);
  expect(await moderator.ok('POST /v1/admin/review', { user_ids, seen })).toMatchObject(changed);
  expect(await itemOf(copier)).toMatchObject({
    waiting: true,
    signals: ['shared_text'],
    open_flags: 1,
  });

  // A report, a scam flag and a moderator's hold each need their own decision.
  await report(admin, copier);
  await copier.ok('PUT /v1/profiles/me', { work: 'Please send me money by Western Union' });
  await admin.ok(`POST /v1/admin/users/${copier.id}/hold`);
  expect(await review(moderator, uploader, copier)).toEqual(['reviewed', 'reviewed']);
  expect(await caseOf(moderator, copier)).toMatchObject({
    waiting: false,
    held_until: expect.any(String),
    flags: [
      { signal: 'money', outcome: null },
      { signal: null, outcome: null },
      { signal: 'shared_text', outcome: 'dismissed' },
    ],
  });
});

test('nobody reviews their own accounts, staff of their rank, or a case that is passed up', async () => {
  const own = await kept(await onboard({}, await signIn(moderator.email.replace('@', '+x@'))));
  const colleague = await onboard({}, await signInAs('moderator'));
  const passedUp = await kept(await onboard());
  await onboard({}, moderator);
  await report(admin, passedUp);
  await moderator.ok(`POST /v1/admin/cases/${passedUp.id}/escalate`, { text: 'Unsure' });

  const [mine, all] = [await list(), await list('', admin)];
  expect(
    idsOf(all)
      .filter((id) => !idsOf(mine).includes(id))
      .sort(),
  ).toEqual([own.id, colleague.id, moderator.id].sort());
  expect([mine.total, all.total]).toEqual([mine.items.length, all.items.length]);
  const members = [own, colleague, moderator, passedUp];
  expect(await review(moderator, ...members, { id: 1 })).toEqual(Array(5).fill('refused'));
  expect(await review(admin, ...members)).toEqual(Array(4).fill('reviewed'));
});

test('a look at one account does not let in another of its mailbox', async () => {
  const clean = await onboard();
  const suspect = await kept(await onboard({}, await signIn(clean.email.replace('@', '+x@'))));
  await review(moderator, clean);
  expect([await isWaiting(clean), await isWaiting(suspect)]).toEqual([true, true]);
  await review(moderator, suspect);
  expect([await isWaiting(clean), await isWaiting(suspect)]).toEqual([false, false]);
});
