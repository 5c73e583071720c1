import '../support/own-bucket';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { cropPhoto } from '../../src/members/media/crop-photo';
import { mediaFolder } from '../../src/members/media/media-files';
import { clock } from '../../src/platform/clock';
import { bucket } from '../../src/platform/storage';
import { runDueChecks } from '../../src/safety/moderation/signs/run-checks';
import { cornersOf, smallPhoto, texturedPhoto, uploadForm, UPRIGHT } from '../support/images';
import { type Member, onboard, signInAs } from '../support/members';
import { setNow } from '../support/server';
import { clip } from '../support/videos';
import { sanction, several } from './moderation/helpers';
import { isWaiting, review, signalsOf } from './signs/helpers';

const moderator = await signInAs('moderator');

const WHOLE = { x: 0, y: 0, width: 1, height: 1 };
// The quarters of the photo that every onboarded member has.
const RED = { x: 0, y: 0, width: 0.5, height: 0.5 };
const YELLOW = { x: 0.5, y: 0.5, width: 0.5, height: 0.5 };
const all = (colour: string) => Array(4).fill(colour);

const bytesAt = async (url: string) => Buffer.from(await (await fetch(url)).arrayBuffer());
const coloursAt = async (url: string) => cornersOf(await bytesAt(url));
const urlsOf = (item): string[] => [item.url, item.thumbnail_url, ...item.sizes.map((s) => s.url)];
const photoOf = async (member: Member) => (await member.ok('GET /v1/media/me'))[0];
const crop = (member: Member, { id }, area: object) => member.ok(`PUT /v1/media/${id}/crop`, area);
const originalOf = (member: Member, { id }) => member.ok(`GET /v1/media/${id}/original`);
const upload = (member: Member, file: Buffer, area?: object) =>
  member.ok(
    `POST /v1/media/upload${area ? `?crop=${JSON.stringify(area)}` : ''}`,
    uploadForm(file),
  );
const fileCount = async ({ id }: Member) =>
  (await (await bucket()).getFiles({ prefix: mediaFolder(id) }))[0].length;

test('others get only the crop, the photo keeps its place, caption and likes, and the owner can undo it', async () => {
  const [ann, ben] = await several(2);
  const photo = await photoOf(ann);
  await ann.ok(`PUT /v1/media/${photo.id}`, { caption: 'With Jo' });
  const other = await upload(ann, smallPhoto);
  await ben.ok(`POST /v1/matches/${ann.id}/like`, { media_id: photo.id });

  const cropped = await crop(ann, photo, RED);
  expect(cropped).toMatchObject({ id: photo.id, primary: true, caption: 'With Jo', width: 30 });
  expect(await ann.ok('GET /v1/media/me')).toEqual([other, cropped]);
  expect((await ann.ok(`GET /v1/profiles/public/${ben.id}`)).like_note.media_id).toBe(photo.id);
  const card = await ben.ok(`GET /v1/profiles/public/${ann.id}`);
  for (const url of [...urlsOf(card.media[0]), card.media[0].placeholder])
    expect(await coloursAt(url)).toEqual(all('100'));
  for (const url of urlsOf(photo)) expect((await fetch(url)).ok).toBe(false);

  const original = await originalOf(ann, photo);
  expect([original.crop, await coloursAt(original.url)]).toEqual([RED, UPRIGHT]);
  const { pathname, searchParams } = new URL(original.url);
  expect(JSON.stringify(card)).not.toContain(pathname);
  expect(JSON.stringify(card)).not.toContain(searchParams.get('token'));
  expect((await ben.call(`GET /v1/media/${photo.id}/original`)).status).toBe(404);
  expect((await ben.call(`PUT /v1/media/${photo.id}/crop`, RED)).status).toBe(404);
  const archive = unzipSync(await bytesAt((await ann.ok('GET /v1/account/export/archive')).url));
  expect(await cornersOf(Buffer.from(archive[`media/${photo.id}-original.jpg`]))).toEqual(UPRIGHT);

  expect(await coloursAt((await crop(ann, photo, YELLOW)).url)).toEqual(all('110'));
  expect((await fetch(cropped.url)).ok).toBe(false);
  expect(await coloursAt((await crop(ann, photo, WHOLE)).url)).toEqual(UPRIGHT);
  expect((await originalOf(ann, photo)).crop).toBeNull();
  for (const { id } of [photo, other]) await ann.ok(`DELETE /v1/media/${id}`);
  expect(await fileCount(ann)).toBe(0);
});

test('a crop that is repeated, raced or refused loses nothing and leaves nothing', async () => {
  const ann = await onboard();
  const photo = await photoOf(ann);
  const [first, second] = await Promise.all([crop(ann, photo, RED), crop(ann, photo, RED)]);
  expect([second, await crop(ann, photo, RED)]).toEqual([first, first]);
  // The crop with its thumbnail and one copy, and the original with its thumbnail.
  expect(await fileCount(ann)).toBe(5);

  const path = `PUT /v1/media/${photo.id}/crop`;
  const raced = await Promise.all([ann.call(path, YELLOW), ann.call(path, WHOLE)]);
  const winners = raced.filter(({ status }) => status !== 409).map(({ body }) => body);
  expect(winners).toContainEqual(await photoOf(ann));
  for (const bad of [{}, { ...RED, x: 0.6 }, { ...RED, height: 0 }, { ...RED, width: 50 }])
    expect((await ann.call(path, bad)).body.detail).toContain('fractions from 0 to 1');
  const video = await clip();
  const refused = await ann.call(
    `POST /v1/media/upload?crop=${JSON.stringify(RED)}`,
    uploadForm(video),
  );
  expect(refused.body.fields.crop).toBe('Only photos can be cropped.');
  expect([await fileCount(ann), await coloursAt((await originalOf(ann, photo)).url)]).toEqual([
    5,
    UPRIGHT,
  ]);
  const { id } = await upload(ann, video);
  expect((await ann.call(`PUT /v1/media/${id}/crop`, RED)).status).toBe(400);
});

test('a badge and a review vouch only for the crop that staff saw', async () => {
  const ann = await onboard();
  const photo = await photoOf(ann);
  const hasBadge = async () => (await ann.ok('GET /v1/profiles/me')).verification_badge;
  const approve = () =>
    moderator.call(`POST /v1/admin/verifications/${ann.id}`, { action: 'approve' });
  await crop(ann, photo, RED);
  await ann.ok('POST /v1/verification/pose');
  await ann.ok('POST /v1/verification/selfie', uploadForm(smallPhoto));
  await moderator.ok('GET /v1/admin/review?limit=100');

  await crop(ann, photo, YELLOW);
  expect((await approve()).status).toBe(409);
  const late = await moderator.ok('POST /v1/admin/review', { user_ids: [ann.id] });
  expect(late.results).toMatchObject([{ outcome: 'changed' }]);
  expect(await review(moderator, ann)).toEqual(['reviewed']);

  await crop(ann, photo, RED);
  expect(await review(moderator, ann)).toEqual(['reviewed']);
  await approve();
  expect(await hasBadge()).toBe(true);
  await crop(ann, photo, WHOLE);
  expect(await hasBadge()).toBe(false);
  await crop(ann, photo, RED);
  expect(await hasBadge()).toBe(true);
});

const SLIVER = { x: 0.7, y: 0.7, width: 0.25, height: 0.25 };

test('a known photo is found although it is cropped small, and staff are shown all of it', async () => {
  const [banned, copier] = await several(2);
  const photo = await texturedPhoto('crop a');
  const whole = await upload(banned, photo);
  // Its original goes on counting.
  await crop(banned, whole, RED);
  await sanction(moderator, banned, 'permanent');

  const copy = await upload(copier, photo, SLIVER);
  expect(copy.width).toBe(Math.round(whole.width / 4));
  expect([await isWaiting(copier), await signalsOf(copier)]).toEqual([true, ['known_photo']]);
  const { items } = await moderator.ok('GET /v1/admin/review?limit=100');
  expect(items.find(({ user_id }) => user_id === copier.id).media).toContainEqual(
    expect.objectContaining({ id: copy.id, url: (await originalOf(copier, copy)).url }),
  );
});

test('a known photo that is hidden in a larger one is found once it is cropped out, even by the job', async () => {
  const [banned, copier] = await several(2);
  const photo = await texturedPhoto('crop b');
  const { width, height } = await upload(banned, photo);
  await sanction(moderator, banned, 'permanent');
  const inset = await sharp(photo)
    .resize(width / 2)
    .toBuffer();
  const collage = await sharp(await texturedPhoto('crop c'))
    .resize(width * 2)
    .composite([{ input: inset, left: width, top: height }])
    .jpeg({ quality: 95 })
    .toBuffer();
  const item = await upload(copier, collage);
  expect(await isWaiting(copier)).toBe(false);

  const cutShort = () => Promise.resolve();
  await cropPhoto(copier, item.id, { ...SLIVER, x: 0.5, y: 0.5 }, clock.now(), cutShort);
  setNow(clock.now().getTime() + 60_000);
  await runDueChecks(clock.now());
  expect(await signalsOf(copier)).toEqual(['known_photo']);
});

test('staff remove a cropped photo with its original, and an appeal brings both back', async () => {
  const [ann, copier] = await several(2);
  const file = await texturedPhoto('crop d');
  const photo = await upload(ann, file, SLIVER);
  const { url } = await originalOf(ann, photo);
  const opens = () => Promise.all([photo.url, url].map(async (each) => (await fetch(each)).ok));
  const removal = { what: 'media', id: photo.id, reason: 'Not allowed' };
  const removed = await moderator.ok(`POST /v1/admin/users/${ann.id}/remove`, removal);
  await upload(copier, file);
  expect([await opens(), await signalsOf(copier)]).toEqual([[false, false], ['known_photo']]);

  await ann.ok('POST /v1/mod/appeal', { message: 'Please' });
  await moderator.ok(`POST /v1/admin/bans/${removed.sanction.id}/resolve`, { action: 'accept' });
  expect(await opens()).toEqual([true, true]);
  await ann.ok('DELETE /v1/profiles/me');
  expect(await fileCount(ann)).toBe(0);
});
