import { type Keypoint, MIRROR_BITS } from './keypoints';

/** Takes a point of the stored photo to the new one: (x·scale·flip + left, y·scale + top). */
export interface Alignment {
  scale: number;
  flip: 1 | -1;
  left: number;
  top: number;
}

interface Pair {
  from: Keypoint;
  to: Keypoint;
}

const MOST_DIFFERING_BITS = 6;
const LEAST_PAIRS = 3;

function countBits(bits: number): number {
  const twos = bits - ((bits >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

const meanOf = (pairs: Pair[], value: (pair: Pair) => number) =>
  pairs.reduce((sum, pair) => sum + value(pair), 0) / pairs.length;

/** By least squares. Sizes count as a third coordinate, which lets a single pair give a scale. */
function fit(pairs: Pair[], flip: Alignment['flip']): Alignment {
  const [fromX, fromY] = [meanOf(pairs, (p) => p.from.x), meanOf(pairs, (p) => p.from.y)];
  const [toX, toY] = [meanOf(pairs, (p) => p.to.x), meanOf(pairs, (p) => p.to.y)];
  const scale =
    meanOf(
      pairs,
      ({ from, to }) =>
        flip * (from.x - fromX) * (to.x - toX) +
        (from.y - fromY) * (to.y - toY) +
        from.size * to.size,
    ) / meanOf(pairs, ({ from }) => (from.x - fromX) ** 2 + (from.y - fromY) ** 2 + from.size ** 2);
  return { scale, flip, left: toX - flip * scale * fromX, top: toY - scale * fromY };
}

const distance = (x: number, y: number) => Math.sqrt(x * x + y * y);

const miss = ({ scale, flip, left, top }: Alignment, { from, to }: Pair) =>
  distance(from.x * scale * flip + left - to.x, from.y * scale + top - to.y);

function alignOneWay(stored: Keypoint[], fresh: Keypoint[], flip: Alignment['flip']) {
  const pairs: Pair[] = [];
  for (const from of stored) {
    const hash = flip === 1 ? from.hash : from.hash ^ MIRROR_BITS;
    let [closest, least]: [Keypoint | undefined, number] = [undefined, MOST_DIFFERING_BITS + 1];
    for (const to of fresh) {
      const differing = countBits(hash ^ to.hash);
      if (differing < least) [closest, least] = [to, differing];
    }
    if (closest) pairs.push({ from, to: closest });
  }
  let best: Pair[] = [];
  for (const seed of pairs) {
    if (best.includes(seed)) continue;
    // One blob's size gives only a rough scale, whose error grows with the distance from it.
    const rough = fit([seed], flip);
    let agreeing = pairs.filter(
      (pair) =>
        miss(rough, pair) < 2 + 0.1 * distance(pair.to.x - seed.to.x, pair.to.y - seed.to.y),
    );
    for (const tolerance of [2.5, 1]) {
      if (agreeing.length < LEAST_PAIRS) break;
      const closer = fit(agreeing, flip);
      agreeing = pairs.filter((pair) => miss(closer, pair) < tolerance);
    }
    if (agreeing.length > best.length) best = agreeing;
  }
  return best.length < LEAST_PAIRS ? [] : [fit(best, flip)];
}

/** The ways, as it is and mirrored, in which the stored photo may lie on the new one. */
export const align = (stored: Keypoint[], fresh: Keypoint[]): Alignment[] => [
  ...alignOneWay(stored, fresh, 1),
  ...alignOneWay(stored, fresh, -1),
];
