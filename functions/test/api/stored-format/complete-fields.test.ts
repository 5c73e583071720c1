// Each step runs twice, as it would after an interruption.
import { FieldValue, Timestamp } from 'firebase-admin/firestore';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { conversationRef, messageRef } from '../../../src/dating/chat/chat-store';
import { deleteNamed } from '../../../src/members/media/media-files';
import { loadProfile, profileRef } from '../../../src/members/profiles/profile-store';
import { completeComplaints } from '../../../src/operations/migrations/complete-complaints';
import { completeFlags } from '../../../src/operations/migrations/complete-flags';
import { completeMessages } from '../../../src/operations/migrations/complete-messages';
import { completeTrips } from '../../../src/operations/migrations/complete-trips';
import { copyPhotos } from '../../../src/operations/migrations/copy-photos';
import { restoreWords } from '../../../src/operations/migrations/restore-words';
import { db } from '../../../src/platform/firebase';
import { complaintRef } from '../../../src/safety/complaints/complaint-store';
import { flagRef } from '../../../src/safety/moderation/flags/flag-store';
import { removalRef } from '../../../src/safety/moderation/removals/removal-store';
import { quarters, uploadForm } from '../../support/images';
import { matchedPair, onboard, signIn, signInAs } from '../../support/members';
import { ok } from '../../support/server';
import { inDays, plan } from '../chat/helpers';
import { report } from '../moderation/helpers';

const gone = FieldValue.delete();
const twice = (step: () => Promise<void>) => step().then(step);
const read = async (ref) => (await ref.get()).data();

const [{ ann, ben, matchId }, staff] = await Promise.all([matchedPair(), signInAs('moderator')]);

async function remove(member, body: object) {
  const path = `POST /v1/admin/users/${member.id}/remove`;
  return removalRef((await staff.ok(path, { ...body, reason: 'Not allowed' })).sanction.id);
}

test('photos get their copies, which go with them when they are deleted', async () => {
  const cat = await signIn();
  const upload = async (width: number) =>
    cat.ok('POST /v1/media/upload', uploadForm(await quarters(width, 600).jpeg().toBuffer()));
  const removal = await remove(cat, { what: 'media', id: (await upload(300)).id });
  await removal.update('media.copies', gone);
  const [lost, , wide] = [await upload(400), await upload(500), await upload(1600)];
  const { media } = await loadProfile(cat.id);
  await deleteNamed(media.flatMap(({ copies }) => copies.map(({ file }) => file)));
  await deleteNamed([media.find(({ id }) => id === lost.id)!.file]);
  await profileRef(cat.id).update({ media: media.map(({ copies, ...older }) => older) });
  await db.doc('meta/photoCopies').set({ after: null });

  await twice(copyPhotos);
  const shown = await cat.ok('GET /v1/media/me');
  expect(shown.map(({ sizes }) => sizes.map(({ width }) => width))).toEqual([
    [390, 780, 1170],
    [390, 500],
    [],
  ]);
  expect((await read(removal)).media.copies).toEqual([]);
  expect(await read(db.doc('meta/photoCopies'))).toBeUndefined();

  const [{ url, sizes }] = shown;
  expect(url).toBe(wide.url);
  const copy = await sharp(await (await fetch(sizes[1].url)).arrayBuffer()).metadata();
  expect([copy.format, copy.width, copy.exif]).toEqual(['webp', 780, undefined]);
  await cat.ok(`DELETE /v1/media/${wide.id}`);
  for (const size of sizes) expect((await fetch(size.url)).ok).toBe(false);
});

test('messages get a revision, and dates all their fields', async () => {
  const chat = `/v1/messages/${matchId}`;
  const text = await ann.ok(`POST ${chat}`, { content: 'Hello' });
  await ann.ok(`POST ${chat}/dates`, plan());
  const [, card] = await ann.ok(`GET ${chat}`);
  const { other_times, replaces, instead_of, replaced_by, withdrawn, ...older } = card.date;
  await messageRef(matchId, text.id).update('revision', gone);
  await messageRef(matchId, card.id).update('date', older);
  await conversationRef(ben.id, matchId).update('changed.date', older);

  await twice(completeMessages);
  expect(await ann.ok(`GET ${chat}`)).toEqual([{ ...text, revision: 0 }, card]);
  expect((await read(conversationRef(ben.id, matchId))).changed.date).toEqual(card.date);
});

test('a trip without a time zone gets UTC, and any other keeps its own', async () => {
  const [from, until] = [2, 4].map((days) => inDays(days).slice(0, 10));
  const trip = { kind: 'visit', lat: 48.8566, lon: 2.3522, from, until };
  for (const member of [ann, ben]) await member.ok('PUT /v1/profiles/me/trip', trip);
  await profileRef(ann.id).update('trip.time_zone', gone);

  await twice(completeTrips);
  expect((await ann.ok('GET /v1/profiles/me')).trip.time_zone).toBe('UTC');
  expect((await ben.ok('GET /v1/profiles/me')).trip.time_zone).toBe('Europe/Paris');
});

test('flags get a category and a round, and complaints a list of named staff', async () => {
  const oldest = flagRef((await report(ann, ben, { category: 'spam' })).id);
  const older = flagRef((await report(ben, ann, { category: 'spam' })).id);
  await oldest.update({ category: gone, round: gone });
  await older.update({ round: gone });
  const { id } = await ok('POST /v1/complaints', {
    kind: 'fraud',
    location: 'A profile',
    explanation: 'He took my money',
    name: 'Jo',
    email: 'jo@example.com',
    good_faith: true,
  });
  await complaintRef(id).update('named_ids', gone);

  await twice(completeFlags);
  await twice(completeComplaints);
  expect(await read(oldest)).toMatchObject({ category: 'other', round: 0 });
  expect(await read(older)).toMatchObject({ category: 'spam', round: 0 });
  expect((await staff.ok(`GET /v1/admin/complaints/${id}`)).name).toBe('Jo');
});

test('words that were still to go back do so, unless others have taken their place', async () => {
  const members = await Promise.all([onboard({ bio: 'Old' }), onboard({ bio: 'Old' })]);
  const refs = await Promise.all(members.map((member) => remove(member, { what: 'bio' })));
  await members[1].ok('PUT /v1/profiles/me', { bio: 'New' });
  for (const ref of refs) await ref.update({ next: 'restore', due_at: Timestamp.now() });

  await twice(restoreWords);
  const profiles = await Promise.all(members.map(({ id }) => loadProfile(id)));
  expect(profiles.map(({ answers }) => answers.bio)).toEqual(['Old', 'New']);
  const [restored, replaced] = await Promise.all(refs.map(read));
  expect(restored.next).toBe('purge');
  expect(replaced).toMatchObject({ next: 'purge', due_at: replaced.purge_at });
});
