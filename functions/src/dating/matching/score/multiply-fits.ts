import { HEAD_BYTES, OFFSET, ROW_BYTES } from '../../../members/profiles/pool-row';
import { EARTH_RADIUS_KM } from '../../pool/geometry';
import type { PoolTable } from '../../pool/pool-table';
import type { Seeker } from '../../pool/seeker';
import {
  CELLS_PER_COLUMN,
  CELLS_PER_INTENT,
  COLUMN,
  countBits,
  countShared,
  FIT,
  type FitTable,
  NEARNESS_POINTS,
} from './fit-table';
import { nearness } from './weights';

const FIT_BITS = FIT.bits;
const SCALE = FIT.full ** -2;

const productOf = (fits: number, ownNearness: number, theirNearness: number) =>
  ((fits & ((1 << FIT_BITS) - 1)) + ownNearness) * ((fits >> FIT_BITS) + theirNearness) * SCALE;

/** The first `length` slots, each with a factor in `products`. */
export interface Batch {
  slots: Int32Array;
  products: Float64Array;
  length: number;
}

/**
 * Multiplies each slot's factor by the two fits, from 0 to 1 and before any filter lowers them.
 * A result below `floor` may be written as 0. Like the shortlist's loops, it copies its constants to locals
 * for the compiler's sake.
 */
export function multiplyFits(
  table: PoolTable,
  { point, vector: { x, y, z } }: Seeker,
  fitTable: FitTable,
  { slots, products, length }: Batch,
  floor: number,
): void {
  const { cells, interests, loveLanguages, nearnessPoints } = fitTable;
  const { interestBits, interestsSharingABit } = fitTable;
  const [bitsAt, bitsIn] = [OFFSET.interestBits, countBits];
  const { headView: heads, view, positions } = table.columns;
  const { intent: intentAt, interestCount, loveLanguageCount } = OFFSET;
  const { interests: interestsAt, loveLanguages: loveLanguagesAt } = OFFSET;
  const [headBytes, rowBytes] = [HEAD_BYTES, ROW_BYTES];
  const [perColumn, perIntent] = [CELLS_PER_COLUMN, CELLS_PER_INTENT];
  const interestCells = COLUMN.interests * perColumn;
  const loveLanguageCells = COLUMN.loveLanguages * perColumn;
  const [shared, near, theirNearnessPoints] = [countShared, nearness, NEARNESS_POINTS];
  const [earthRadius, located, product] = [EARTH_RADIUS_KM, point ? 1 : 0, productOf];

  for (let index = 0; index < length; index++) {
    const head = Math.imul(slots[index]!, headBytes);
    const intent = heads.getUint8(head + intentAt);
    const base = Math.imul(intent, perIntent);

    let fits = 0;
    let column = base;
    for (let at = 0; at < intentAt; at += 4) {
      const four = heads.getInt32((head + at) | 0, true);
      const first = cells[(column + (four & 0xff)) | 0]!;
      column = (column + perColumn) | 0;
      const second = cells[(column + ((four >> 8) & 0xff)) | 0]!;
      column = (column + perColumn) | 0;
      const third = cells[(column + ((four >> 16) & 0xff)) | 0]!;
      column = (column + perColumn) | 0;
      const fourth = cells[(column + (four >>> 24)) | 0]!;
      column = (column + perColumn) | 0;
      fits = (fits + first + second + third + fourth) | 0;
    }
    fits = (fits + cells[column + intent]!) | 0;

    // Distance and the lists cost more than all the rest, so first suppose the best of them.
    const mostLikes =
      bitsIn(heads.getInt32(head + bitsAt, true) & interestBits) + interestsSharingABit;
    const loves = heads.getUint8(head + loveLanguageCount);
    const atBest =
      fits + cells[base + interestCells + mostLikes]! + cells[base + loveLanguageCells + loves]!;
    if (product(atBest, nearnessPoints, theirNearnessPoints[intent]!) * products[index]! < floor) {
      products[index] = 0;
      continue;
    }

    const at = Math.imul(slots[index]!, 3);
    const dx = positions[at]! - x;
    const dy = positions[(at + 1) | 0]! - y;
    const dz = positions[(at + 2) | 0]! - z;
    const closeness = located * near(earthRadius * Math.sqrt(dx * dx + dy * dy + dz * dz));
    const ownNearness = closeness * nearnessPoints;
    const theirNearness = closeness * theirNearnessPoints[intent]!;
    if (product(atBest, ownNearness, theirNearness) * products[index]! < floor) {
      products[index] = 0;
      continue;
    }
    const start = Math.imul(slots[index]!, rowBytes);
    const likes = heads.getUint8(head + interestCount);
    fits += cells[base + interestCells + shared(interests, view, start + interestsAt, likes)]!;
    fits +=
      cells[
        base + loveLanguageCells + shared(loveLanguages, view, start + loveLanguagesAt, loves)
      ]!;
    products[index]! *= product(fits, ownNearness, theirNearness);
  }
}
