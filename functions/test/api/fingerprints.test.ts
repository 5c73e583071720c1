import sharp from 'sharp';
import { expect, test } from 'vitest';
import { storeUpload, type StoredUpload } from '../../src/members/media/store-upload';
import { clock } from '../../src/platform/clock';
import { smallPhoto, texturedPhoto } from '../support/images';
import { type Member, signIn } from '../support/members';

/** What the screening of this upload is told. */
async function upload({ id }: Member, file: Buffer) {
  let told: StoredUpload | undefined;
  await storeUpload({ id }, { file }, clock.now(), async (stored) => void (told = stored));
  return told!;
}

test('an edited copy finds the original, and other or plain photos find nothing', async () => {
  const [ann, ben] = await Promise.all([signIn(), signIn()]);
  const photo = await texturedPhoto('copied');
  const original = await upload(ann, photo);
  await upload(ann, smallPhoto);
  const corner = { left: 60, top: 90, width: 340, height: 410 };
  const copy = await upload(ben, await sharp(photo).extract(corner).flop().greyscale().toBuffer());

  const { first_seen_at, item } = original;
  expect(copy.matches).toEqual([
    { member_id: ann.id, media_id: item.id, first_seen_at, state: 'live' },
  ]);
  for (const other of [smallPhoto, await texturedPhoto('another')])
    expect((await upload(ben, other)).matches).toEqual([]);
});
