// The strict check. A coarse grid says of each cell only whether it is lighter than its surroundings,
// darker, or about the same. A copy agrees with it everywhere. Another person in front of the same wall
// agrees on the wall alone, so the worst part of the photo counts, and not just the whole.
import type { Size } from '../../../shared/full-hd';
import type { Alignment } from './align';
import { type Picture, SIDE } from './grey-image';

export interface ContrastGrid {
  columns: number;
  rows: number;
  /** 1, -1 or 0, row by row. */
  cells: Int8Array;
}

export interface Comparison {
  /** The share of the stored photo, and of the new one, that the other shows too. */
  ofStored: number;
  ofFresh: number;
  /** The share of the cells that disagree, in the worst part of what both show. */
  difference: number;
}

const CELL = SIDE / 48;
const INNER = 0.7 * CELL;
const OUTER = 1.6 * CELL;
/** In grey levels. Less is JPEG's noise. */
const LEAST_CONTRAST = 1.5;
const EVEN_SHARE = 0.35;
/** Above this, a brighter copy may have lost its detail. */
const HIGHLIGHT = 205;
/** The side of a part, in cells. */
const PART = 8;

const centreOf = (cell: number) => OUTER + cell * CELL;
const cellsAlong = (length: number) => Math.max(0, Math.floor((length - 2 * OUTER) / CELL) + 1);

const contrastAt = (picture: Picture, x: number, y: number, scale: number) =>
  picture.meanAround(x, y, INNER * scale) - picture.meanAround(x, y, OUTER * scale);

/** The contrast below which this share of the cells lies. */
function thresholdFor(contrasts: Float32Array, share: number): number {
  const sorted = contrasts.map(Math.abs).sort();
  return Math.max(LEAST_CONTRAST, sorted[Math.floor(share * (sorted.length - 1))] ?? 0);
}

export function contrastGridOf(picture: Picture): ContrastGrid {
  const [columns, rows] = [cellsAlong(picture.width), cellsAlong(picture.height)];
  const contrasts = new Float32Array(columns * rows).map((_, at) =>
    contrastAt(picture, centreOf(at % columns), centreOf(Math.floor(at / columns)), 1),
  );
  const threshold = thresholdFor(contrasts, EVEN_SHARE);
  const cells = Int8Array.from(contrasts, (each) =>
    Math.abs(each) > threshold ? Math.sign(each) : 0,
  );
  return { columns, rows, cells };
}

/** `contrast` is in thresholds. There is room around each, so that a borderline cell passes either way. */
function disagrees(stored: number, contrast: number, brightness: number): boolean {
  if (brightness > HIGHLIGHT) return stored * contrast < -0.3;
  return stored === 0 ? Math.abs(contrast) > 3 : stored * contrast < 0.2;
}

function worstPart(faults: Float32Array, { width, height }: Size): number {
  let worst = 0;
  for (let top = 0; top + PART <= height; top++) {
    const inColumn = new Float32Array(width);
    for (let at = 0; at < PART * width; at++) inColumn[at % width]! += faults[top * width + at]!;
    for (let x = 0, sum = 0; x < width; x++) {
      sum += inColumn[x]! - (x < PART ? 0 : inColumn[x - PART]!);
      worst = Math.max(worst, sum);
    }
  }
  return worst / PART ** 2;
}

/** Null when the two have too little in common to be compared. */
export function compareGrid(
  { columns, rows, cells }: ContrastGrid,
  picture: Picture,
  { scale, flip, left, top }: Alignment,
): Comparison | null {
  const inside = (count: number, length: number, place: (centre: number) => number) =>
    Array.from({ length: count }, (_, cell) => ({ cell, at: place(centreOf(cell)) })).filter(
      ({ at }) => at >= OUTER * scale && at + OUTER * scale <= length,
    );
  const across = inside(columns, picture.width, (x) => x * scale * flip + left);
  const down = inside(rows, picture.height, (y) => y * scale + top);
  const shared = { width: across.length, height: down.length };
  if (scale <= 0 || shared.width < PART || shared.height < PART) return null;

  const count = shared.width * shared.height;
  const [stored, fresh, light] = [
    new Int8Array(count),
    new Float32Array(count),
    new Float32Array(count),
  ];
  let [at, even] = [0, 0];
  for (const y of down) {
    for (const x of across) {
      stored[at] = cells[y.cell * columns + x.cell]!;
      if (stored[at] === 0) even++;
      light[at] = picture.meanAround(x.at, y.at, OUTER * scale);
      fresh[at++] = contrastAt(picture, x.at, y.at, scale);
    }
  }
  const threshold = thresholdFor(fresh, even / count);
  const faults = fresh.map((contrast, cell) =>
    Number(disagrees(stored[cell]!, contrast / threshold, light[cell]!)),
  );
  const area = (shared.width + 2) * (shared.height + 2);
  return {
    ofStored: area / ((columns + 2) * (rows + 2)),
    ofFresh: area * ((CELL * scale) / SIDE) ** 2,
    difference: worstPart(faults, shared),
  };
}
