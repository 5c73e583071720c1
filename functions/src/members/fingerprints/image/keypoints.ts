// A keypoint is a blob with a 32-bit hash of its surroundings: the signs of their lowest frequencies.
import { type Blob, findBlobs } from './find-blobs';
import { holdsSquare, type Picture } from './grey-image';

export interface Keypoint {
  x: number;
  y: number;
  size: number;
  hash: number;
}

export interface FreshKeypoint extends Keypoint {
  /** One mask for each of the bits that an edit is likeliest to have flipped. */
  doubtful: number[];
}

export const STORED_KEYPOINTS = 24;
/** A new photo offers more than are stored, since a crop changes which are the strongest. */
const FRESH_KEYPOINTS = 120;
const DOUBTFUL_BITS = 6;
/** Smaller ones would be lost in a photo of which the stored one is a crop. */
const LEAST_STORED_SIZE = 1.9;
const LEAST_STORED_DISTANCE = 10;

const SAMPLES = 10;
/** Half the side of the hashed square, in blob sizes. */
const REACH = 4.5;

const FREQUENCIES = Array.from({ length: 49 }, (_, at) => ({ u: at % 7, v: Math.floor(at / 7) }))
  .sort((a, b) => Math.hypot(a.u, a.v) - Math.hypot(b.u, b.v))
  // Being a blob all but decides the slowest even ones, so they would tell little.
  .filter(({ u, v }) => u % 2 === 1 || v % 2 === 1 || u + v > 2)
  .slice(0, 32);
const wave = (frequency: number, at: number) =>
  Math.cos((Math.PI * frequency * (at + 0.5)) / SAMPLES);
const BASES = FREQUENCIES.map(({ u, v }) =>
  Float32Array.from(
    { length: SAMPLES ** 2 },
    (_, at) => wave(u, at % SAMPLES) * wave(v, Math.floor(at / SAMPLES)),
  ),
);

/** The bits that flip when a photo is mirrored. */
export const MIRROR_BITS = FREQUENCIES.reduce((bits, { u }, bit) => bits | ((u % 2) << bit), 0);

function describe(picture: Picture, { x, y, size }: Blob): FreshKeypoint {
  const cell = (2 * REACH * size) / SAMPLES;
  const patch = new Float32Array(SAMPLES ** 2);
  for (let at = 0; at < patch.length; at++) {
    const across = (at % SAMPLES) - (SAMPLES - 1) / 2;
    const down = Math.floor(at / SAMPLES) - (SAMPLES - 1) / 2;
    patch[at] = picture.meanAround(x + across * cell, y + down * cell, cell / 2);
  }
  let hash = 0;
  const bits = BASES.map((basis, bit) => {
    let amount = 0;
    for (let at = 0; at < patch.length; at++) amount += basis[at]! * patch[at]!;
    if (amount > 0) hash |= 1 << bit;
    return { mask: 1 << bit, certainty: Math.abs(amount) };
  });
  const weakest = bits.sort((a, b) => a.certainty - b.certainty).slice(0, DOUBTFUL_BITS);
  return { x, y, size, hash, doubtful: weakest.map(({ mask }) => mask) };
}

/** The strongest come first. */
export const findKeypoints = (picture: Picture): FreshKeypoint[] =>
  findBlobs(picture)
    .filter(({ x, y, size }) => holdsSquare(picture, x, y, REACH * size))
    .slice(0, FRESH_KEYPOINTS)
    .map((blob) => describe(picture, blob));

/** Strong ones from all over the photo, so that any crop keeps some. */
export function chooseStored(keypoints: Keypoint[]): Keypoint[] {
  const spread: Keypoint[] = [];
  for (const each of keypoints) {
    const isApart = ({ x, y }: Keypoint) =>
      Math.hypot(x - each.x, y - each.y) >= LEAST_STORED_DISTANCE;
    if (each.size >= LEAST_STORED_SIZE && spread.every(isApart)) spread.push(each);
  }
  return [...new Set([...spread, ...keypoints])].slice(0, STORED_KEYPOINTS);
}

/** Every hash that this keypoint is likely to have in another copy of the photo. */
export function likelyHashes({ hash, doubtful }: FreshKeypoint): number[] {
  const hashes = [hash];
  for (const mask of [...doubtful, MIRROR_BITS]) hashes.push(...hashes.map((each) => each ^ mask));
  return hashes;
}
