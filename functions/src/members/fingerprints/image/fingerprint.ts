// A fingerprint's bytes: the number of keypoints and the grid's columns and rows, a byte each; then each
// keypoint's hash, x, y and size; then the grid, at two bits a cell. Stored fingerprints outlive their
// photos and cannot be made again, so whatever changes how they are worked out must still match the old.
import { align } from './align';
import type { Appearance } from './appearance';
import { type Comparison, compareGrid, type ContrastGrid, contrastGridOf } from './contrast-grid';
import { chooseStored, type Keypoint } from './keypoints';

const HEADER_BYTES = 3;
const KEYPOINT_BYTES = 10;
const STEPS_PER_UNIT = 64;

/** Each photo must show this much of the other. A crop to 60% of each side is about the limit. */
const LEAST_SHARED = 0.34;
/** Less than this may be one half of a collage. */
export const MOST_OF_A_PHOTO = 0.67;
export const MOST_DIFFERENCE = 0.12;

export function fingerprintOf({ picture, keypoints }: Appearance): Buffer {
  const chosen = chooseStored(keypoints);
  const { columns, rows, cells } = contrastGridOf(picture);
  const gridAt = HEADER_BYTES + chosen.length * KEYPOINT_BYTES;
  const bytes = Buffer.alloc(gridAt + Math.ceil(cells.length / 4));
  bytes.set([chosen.length, columns, rows]);
  let at = HEADER_BYTES;
  for (const { hash, x, y, size } of chosen) {
    at = bytes.writeInt32LE(hash, at);
    for (const each of [x, y, size])
      at = bytes.writeUInt16LE(Math.round(each * STEPS_PER_UNIT), at);
  }
  cells.forEach(
    (cell, index) => (bytes[gridAt + (index >> 2)]! |= (cell + 1) << (2 * (index & 3))),
  );
  return bytes;
}

export function keypointsIn(bytes: Buffer): Keypoint[] {
  return Array.from({ length: bytes.readUInt8(0) }, (_, index) => {
    const at = HEADER_BYTES + index * KEYPOINT_BYTES;
    const read = (offset: number) => bytes.readUInt16LE(at + offset) / STEPS_PER_UNIT;
    return { x: read(4), y: read(6), size: read(8), hash: bytes.readInt32LE(at) };
  });
}

function gridIn(bytes: Buffer): ContrastGrid {
  const [columns, rows] = [bytes.readUInt8(1), bytes.readUInt8(2)];
  const packed = bytes.subarray(HEADER_BYTES + bytes.readUInt8(0) * KEYPOINT_BYTES);
  const cells = new Int8Array(columns * rows).map(
    (_, index) => ((packed[index >> 2]! >> (2 * (index & 3))) & 3) - 1,
  );
  return { columns, rows, cells };
}

/** The best way to lay one on the other, however bad. Undefined when there is none. */
export function compare(fingerprint: Buffer, fresh: Appearance): Comparison | undefined {
  return align(keypointsIn(fingerprint), fresh.keypoints)
    .flatMap((alignment) => compareGrid(gridIn(fingerprint), fresh.picture, alignment) ?? [])
    .filter(({ ofStored, ofFresh }) => Math.min(ofStored, ofFresh) >= LEAST_SHARED)
    .sort((a, b) => a.difference - b.difference)[0];
}

export const isSamePhoto = (comparison: Comparison | undefined): comparison is Comparison =>
  comparison !== undefined && comparison.difference <= MOST_DIFFERENCE;
