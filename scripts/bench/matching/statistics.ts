export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** Progress goes to stderr, so that stdout holds only the results. */
export const progress = (text: string) => console.error(text);
