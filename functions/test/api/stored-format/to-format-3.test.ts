import sharp from 'sharp';
import { expect, test } from 'vitest';
import { copyingRef, copyOlderPhotos } from '../../../src/members/media/copy-older-photos';
import { deleteNamed } from '../../../src/members/media/media-files';
import { loadProfile, profileRef } from '../../../src/members/profiles/profile-store';
import { preferencesRef } from '../../../src/members/settings/preferences';
import { toFormat3 } from '../../../src/operations/migrations/to-format-3';
import { quarters, uploadForm } from '../../support/images';
import { type Member, signIn } from '../../support/members';

const upload = async (member: Member, width: number) =>
  member.ok('POST /v1/media/upload', uploadForm(await quarters(width, 600).jpeg().toBuffer()));
const widthsOf = async (member: Member) =>
  (await member.ok('GET /v1/media/me')).map(({ sizes }) => sizes.map(({ width }) => width));

async function forgetCopies({ id }: Member) {
  const { media } = await loadProfile(id);
  await deleteNamed(media.flatMap(({ copies = [] }) => copies.map(({ file }) => file)));
  await profileRef(id).update({ media: media.map(({ copies, ...older }) => older) });
}

test('older photos get their copies from a job that can be cut short, and lose them when deleted', async () => {
  const ann = await signIn();
  const lost = await upload(ann, 400);
  await upload(ann, 500);
  const wide = await upload(ann, 1600);
  expect(await widthsOf(ann)).toEqual([
    [390, 780, 1170],
    [390, 500],
    [390, 400],
  ]);
  await forgetCopies(ann);
  await deleteNamed([(await loadProfile(ann.id)).media.find(({ id }) => id === lost.id)!.file]);
  await toFormat3();
  expect(await widthsOf(ann)).toEqual([[], [], []]);

  await copyOlderPhotos(new Date(), AbortSignal.abort());
  expect(await widthsOf(ann)).toEqual([[390, 780, 1170], [], []]);
  await copyOlderPhotos(new Date());
  expect(await widthsOf(ann)).toEqual([[390, 780, 1170], [390, 500], []]);
  expect((await copyingRef.get()).exists).toBe(false);

  const [{ url, sizes }] = await ann.ok('GET /v1/media/me');
  expect(url).toBe(wide.url);
  const copy = await sharp(await (await fetch(sizes[1].url)).arrayBuffer()).metadata();
  expect([copy.format, copy.width, copy.exif]).toEqual(['webp', 780, undefined]);
  await ann.ok(`DELETE /v1/media/${wide.id}`);
  for (const size of sizes) expect((await fetch(size.url)).ok).toBe(false);
});

test('whoever had turned all mail off gets none about likes', async () => {
  const ann = await signIn();
  await preferencesRef(ann.id).set({
    mail_matches: false,
    mail_messages: false,
    push_matches: false,
  });
  await toFormat3();
  expect(await ann.ok('GET /v1/account/settings')).toMatchObject({
    mail_likes: false,
    push_likes: true,
  });
});
