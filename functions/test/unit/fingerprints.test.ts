import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { EDITS, HARDER_EDITS } from '../../../scripts/bench/photos/edits';
import { beforeWall, FIGURES } from '../../../scripts/bench/photos/same-wall';
import { encodeRow, HashTable } from '../../src/members/fingerprints/hash-table';
import { appearanceOf } from '../../src/members/fingerprints/image/appearance';
import {
  compare,
  fingerprintOf,
  isSamePhoto,
} from '../../src/members/fingerprints/image/fingerprint';
import { shrinkJpeg } from '../../src/members/media/process-image';
import { diceFor } from '../../src/operations/local/demo/dice';
import {
  asSvg,
  drawLandscape,
  drawPortrait,
  inventLook,
} from '../../src/operations/local/demo/illustrations';
import { noise, quarters, smallPhoto, texturedPhoto } from '../support/images';

const look = async (photo: Buffer) => appearanceOf(await shrinkJpeg(photo, 480));
const photo = await texturedPhoto('original');
const size = await sharp(photo).metadata();

/** Both passes. */
async function finds(stored: Buffer, uploaded: Buffer) {
  const [fingerprint, fresh] = [fingerprintOf((await look(stored))!), (await look(uploaded))!];
  const table = new HashTable();
  table.set(1, encodeRow(1, fingerprint));
  const candidates = table.candidatesFor(fresh.keypoints);
  return candidates.length === 1 && isSamePhoto(compare(fingerprint, fresh));
}

test.each(Object.entries({ ...EDITS, ...HARDER_EDITS }))(
  'a copy matches, whichever came first: %s',
  async (_name, edit) => {
    const copy = await (await edit(sharp(photo), size)).jpeg({ quality: 55 }).toBuffer();
    expect([await finds(photo, copy), await finds(copy, photo)]).toEqual([true, true]);
  },
);

test.each(Object.entries(FIGURES))(
  'two people in front of one wall do not match: %s',
  async (_name, figure) => {
    const [one, other] = await Promise.all(
      [1, 2].map(async (seed) => beforeWall(photo, size, await texturedPhoto(seed), figure)),
    );
    expect([await finds(one, other), await finds(photo, one)]).toEqual([false, false]);
  },
);

test('flat drawings, blank pictures and slivers are too plain', async () => {
  const drawings = [1, 2, 3].flatMap((seed) => {
    const dice = diceFor(`${seed}`);
    return [drawPortrait(inventLook(dice, 'Woman', 30), dice), drawLandscape(dice)];
  });
  const others = [quarters(800, 600), noise(1, 1), noise(2000, 9), noise().linear(0, 128)];
  const plain = [
    smallPhoto,
    ...drawings.map((shapes) => Buffer.from(asSvg(shapes))),
    ...(await Promise.all(others.map((each) => each.png().toBuffer()))),
  ];
  for (const each of plain) expect(await look(each)).toBeNull();
});

test('the table grows, takes a repeat once, and forgets a photo', async () => {
  const fresh = (await look(photo))!;
  const [row, table] = [encodeRow(7, fingerprintOf(fresh)), new HashTable()];
  for (const id of [1, 2, 2]) table.set(id, row);
  table.delete(1);
  for (let id = 5; id < 500; id++) table.set(id, randomBytes(row.length));
  for (const id of [3, 4]) table.set(id, row);
  const found = table.candidatesFor(fresh.keypoints);
  expect(found.map(({ photoId }) => photoId).sort()).toEqual([2, 3, 4]);
});
