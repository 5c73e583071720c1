import type { Size } from '../../../shared/full-hd';

/** Brightness from 0 to 255, row by row. */
export interface GreyImage extends Size {
  pixels: Uint8Array | Float32Array;
}

export interface Box extends Size {
  left: number;
  top: number;
}

/** Every photo is measured as if it covered a square of this side, whatever its size and shape. */
export const SIDE = 128;

export interface Picture extends Size {
  /** The mean brightness of the square around a point. The square must lie inside the picture. */
  meanAround(x: number, y: number, radius: number): number;
}

/** A part of an image in the common scale, over a summed-area table. */
export function pictureOf({ pixels, width: rowLength }: GreyImage, box: Box): Picture {
  const { left, top, width, height } = box;
  const stride = width + 2;
  const sums = new Uint32Array(stride * (height + 2));
  for (let y = 0; y < height; y++) {
    for (let x = 0, inRow = 0; x < width; x++) {
      inRow += pixels[(top + y) * rowLength + left + x]!;
      sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1]! + inRow;
    }
  }
  function sumUpTo(x: number, y: number): number {
    const column = x | 0;
    const row = y | 0;
    const at = row * stride + column;
    const upper = sums[at]! + (sums[at + 1]! - sums[at]!) * (x - column);
    const lower = sums[at + stride]! + (sums[at + stride + 1]! - sums[at + stride]!) * (x - column);
    return upper + (lower - upper) * (y - row);
  }
  const unit = Math.sqrt(width * height) / SIDE;
  return {
    width: width / unit,
    height: height / unit,
    meanAround(x, y, radius) {
      const x0 = (x - radius) * unit;
      const x1 = (x + radius) * unit;
      const y0 = (y - radius) * unit;
      const y1 = (y + radius) * unit;
      const sum = sumUpTo(x1, y1) - sumUpTo(x0, y1) - sumUpTo(x1, y0) + sumUpTo(x0, y0);
      return sum / ((x1 - x0) * (y1 - y0));
    },
  };
}

export const holdsSquare = ({ width, height }: Size, x: number, y: number, radius: number) =>
  x >= radius && y >= radius && x + radius <= width && y + radius <= height;
