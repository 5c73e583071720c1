/** By nearest rank, so it is always a value that was measured. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export const median = (values: number[]) => percentile(values, 0.5);
