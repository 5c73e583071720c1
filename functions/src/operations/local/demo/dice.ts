import { createHash } from 'node:crypto';

/** Random choices that repeat for the same seed, so that every demo is the same community. */
export function diceFor(seed: string) {
  let rolls = 0;
  const fraction = () =>
    createHash('sha256').update(`${seed}/${rolls++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (min: number, max: number) => min + Math.floor(fraction() * (max - min + 1));
  return {
    fraction,
    between,
    chance: (probability: number) => fraction() < probability,
    one: <T>(options: readonly T[]) => options[between(0, options.length - 1)] as T,
    some: <T>(options: readonly T[], count: number) =>
      options
        .map((option) => ({ option, order: fraction() }))
        .sort((a, b) => a.order - b.order)
        .slice(0, count)
        .map(({ option }) => option),
  };
}

export type Dice = ReturnType<typeof diceFor>;
