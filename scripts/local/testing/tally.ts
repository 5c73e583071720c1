export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

export const NONE: Tally = { passed: 0, failed: 0, skipped: 0 };

export const add = (a: Tally, b: Tally): Tally => ({
  passed: a.passed + b.passed,
  failed: a.failed + b.failed,
  skipped: a.skipped + b.skipped,
});

export const summarise = ({ passed, failed, skipped }: Tally) =>
  `${passed} passed, ${failed} failed, ${skipped} skipped`;

/** A runner can fail with no failing test, as when a file does not load. That counts as one. */
export const withExitCode = (tally: Tally, code: number): Tally =>
  code === 0 ? tally : { ...tally, failed: Math.max(tally.failed, 1) };

export function fromVitest(report: string): Tally {
  const counts = JSON.parse(report) as Record<`num${'Total' | 'Passed' | 'Failed'}Tests`, number>;
  const { numTotalTests: total, numPassedTests: passed, numFailedTests: failed } = counts;
  return { passed, failed, skipped: total - passed - failed };
}

export function fromPlaywright(report: string): Tally {
  const { stats } = JSON.parse(report) as {
    stats: Record<'expected' | 'unexpected' | 'flaky' | 'skipped', number>;
  };
  return { passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped };
}
