// Spots that are lighter or darker than their surroundings, found as extremes of a difference of
// Gaussians (Lowe, 2004). A spot keeps its place and size in the scene however the photo is cropped.
import type { GreyImage, Picture } from './grey-image';

export interface Blob {
  x: number;
  y: number;
  /** The standard deviation of the blur at which it stands out most. */
  size: number;
  strength: number;
}

const OCTAVES = 3;
const STEPS_PER_OCTAVE = 3;
const FIRST_BLUR = 1.2;
const LEAST_STRENGTH = 0.8;
/** A spot that is much longer than wide is a piece of an edge, along which it would slide. */
const MOST_ELONGATION = 12;

const blurAt = (step: number) => FIRST_BLUR * 2 ** (step / STEPS_PER_OCTAVE);

function drawn(width: number, height: number, pixelAt: (x: number, y: number) => number) {
  const pixels = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels[y * width + x] = pixelAt(x, y);
  }
  return { width, height, pixels };
}
type Layer = GreyImage & { pixels: Float32Array };

/** Blurs along the rows and writes them as columns, so that two calls blur both ways. */
function blurAndTurn({ width, height, pixels }: Layer, weights: Float32Array): Layer {
  const reach = weights.length - 1;
  const turned = new Float32Array(pixels.length);
  const line = new Float32Array(width + 2 * reach);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < line.length; x++) {
      line[x] = pixels[y * width + Math.min(width - 1, Math.max(0, x - reach))]!;
    }
    for (let x = 0; x < width; x++) {
      const at = x + reach;
      let sum = weights[0]! * line[at]!;
      for (let k = 1; k <= reach; k++) sum += weights[k]! * (line[at - k]! + line[at + k]!);
      turned[x * height + y] = sum;
    }
  }
  return { width: height, height: width, pixels: turned };
}

function blurred(layer: Layer, from: number, to: number): Layer {
  const variance = to ** 2 - from ** 2;
  const length = Math.ceil(3 * Math.sqrt(variance)) + 1;
  const bell = Float32Array.from({ length }, (_, k) => Math.exp(-(k * k) / (2 * variance)));
  const total = 2 * bell.reduce((sum, weight) => sum + weight) - 1;
  const weights = bell.map((weight) => weight / total);
  return blurAndTurn(blurAndTurn(layer, weights), weights);
}

/** The differences of one octave, one after another. */
function differences(layers: Layer[]): Float32Array {
  const area = layers[0]!.pixels.length;
  const stack = new Float32Array(area * (layers.length - 1));
  for (let step = 0; step < layers.length - 1; step++) {
    const [sharper, softer] = [layers[step]!.pixels, layers[step + 1]!.pixels];
    for (let at = 0; at < area; at++) stack[step * area + at] = sharper[at]! - softer[at]!;
  }
  return stack;
}

function isExtreme(stack: Float32Array, at: number, neighbours: Int32Array): boolean {
  const value = stack[at]!;
  if (Math.abs(value) < LEAST_STRENGTH) return false;
  for (let index = 0; index < neighbours.length; index++) {
    if ((stack[at + neighbours[index]!]! - value) * value > 0) return false;
  }
  return true;
}

/** How far the true extreme lies from the sample, by a quadratic fit. Null on an edge. */
function refine(stack: Float32Array, at: number, row: number, area: number) {
  const slope = (a: number, from = at) => (stack[from + a]! - stack[from - a]!) / 2;
  const bend = (a: number) => stack[at + a]! + stack[at - a]! - 2 * stack[at]!;
  const twist = (a: number, b: number) => (slope(a, at + b) - slope(a, at - b)) / 2;
  const [xx, yy, ss] = [bend(1), bend(row), bend(area)];
  const [xy, xs, ys] = [twist(1, row), twist(1, area), twist(row, area)];
  const flat = xx * yy - xy * xy;
  if (flat * (MOST_ELONGATION + 2) <= (xx + yy) ** 2) return null;

  const [gx, gy, gs] = [slope(1), slope(row), slope(area)];
  const [a, b, c] = [yy * ss - ys * ys, xs * ys - xy * ss, xy * ys - xs * yy];
  const [d, e] = [xx * ss - xs * xs, xy * xs - xx * ys];
  const determinant = xx * a + xy * b + xs * c;
  const x = -(a * gx + b * gy + c * gs) / determinant;
  const y = -(b * gx + d * gy + e * gs) / determinant;
  const step = -(c * gx + e * gy + flat * gs) / determinant;
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(step)) < 1.5 ? { x, y, step } : null;
}

function blobsIn(layers: Layer[], spacing: number): Blob[] {
  const { width, height } = layers[0]!;
  const area = width * height;
  const stack = differences(layers);
  const around = (distance: number) => [0, -distance, distance];
  const neighbours = Int32Array.from(
    around(area).flatMap((s) => around(width).flatMap((y) => around(1).map((x) => s + y + x))),
  );
  const blobs: Blob[] = [];
  for (let step = 1; step <= STEPS_PER_OCTAVE; step++) {
    for (let y = 1; y < height - 1; y++) {
      for (let x = 1; x < width - 1; x++) {
        const at = step * area + y * width + x;
        const offset = isExtreme(stack, at, neighbours) && refine(stack, at, width, area);
        if (!offset) continue;
        blobs.push({
          x: (x + offset.x) * spacing + 0.5,
          y: (y + offset.y) * spacing + 0.5,
          size: blurAt(step + offset.step) * spacing,
          strength: Math.abs(stack[at]!),
        });
      }
    }
  }
  return blobs;
}

/** The strongest come first. */
export function findBlobs(picture: Picture): Blob[] {
  const sampled = drawn(Math.floor(picture.width), Math.floor(picture.height), (x, y) =>
    picture.meanAround(x + 0.5, y + 0.5, 0.5),
  );
  let first = blurred(sampled, 0.3, FIRST_BLUR);
  const blobs: Blob[] = [];
  for (let octave = 0; octave < OCTAVES; octave++) {
    const layers = [first];
    for (let step = 1; step < STEPS_PER_OCTAVE + 3; step++) {
      layers.push(blurred(layers[step - 1]!, blurAt(step - 1), blurAt(step)));
    }
    blobs.push(...blobsIn(layers, 2 ** octave));
    const { width, height, pixels } = layers[STEPS_PER_OCTAVE]!;
    first = drawn(width >> 1, height >> 1, (x, y) => pixels[2 * (y * width + x)]!);
  }
  return blobs.sort((a, b) => b.strength - a.strength);
}
