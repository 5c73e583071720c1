import { join } from 'node:path';
import { readIfPresent } from '../files';
import { fromLocal } from '../paths';
import { run, tool, type Program } from '../processes/run';
import { add, fromPlaywright, fromVitest, NONE, withExitCode, type Tally } from './tally';

export interface TestRun {
  /** This run's own folder, for reports and traces. */
  folder: string;
  filters: string[];
  /** A filter given to several stages need not match in each. */
  mayBeEmpty: boolean;
  /** The filters are source files, and Vitest runs the tests that import them. */
  related?: boolean;
}

/** A static check counts as one test. */
async function check(program: Program): Promise<Tally> {
  const { code } = await run(program);
  return { ...NONE, [code === 0 ? 'passed' : 'failed']: 1 };
}

/** Oxlint and Prettier on these files and folders. */
export async function lint(paths: string[]): Promise<Tally> {
  if (paths.length === 0) return NONE;
  const oxlint = ['--deny-warnings', '--no-error-on-unmatched-pattern'];
  const cache = ['--cache', '--cache-location', fromLocal('cache', 'prettier')];
  const prettier = [...cache, '--check', '--ignore-unknown', '--log-level=warn'];
  const results = await Promise.all([
    check([...tool('oxlint'), ...oxlint, ...paths]),
    check([...tool('prettier'), ...prettier, ...paths]),
  ]);
  return results.reduce(add);
}

/** Files, exports and packages that nothing uses. Only the whole project can show that. */
export const findUnused = () => check([...tool('knip'), '--no-progress']);

export const checkTypes = () => check([...tool('tsc'), '-b']);

function readTally(report: string, parse: (text: string) => Tally, code: number): Tally {
  const text = readIfPresent(report);
  return withExitCode(text ? parse(text) : NONE, code);
}

export async function vitest(project: string, test: TestRun, env: NodeJS.ProcessEnv = {}) {
  const report = join(test.folder, `${project}.json`);
  const args = test.related ? ['related', '--run'] : ['run'];
  args.push(`--project=${project}`, '--reporter=default', '--reporter=json');
  args.push(`--outputFile.json=${report}`, ...test.filters);
  if (test.mayBeEmpty) args.push('--passWithNoTests');
  const { code } = await run([...tool('vitest'), ...args], { env });
  return readTally(report, fromVitest, code);
}

export async function playwright(projects: string[], test: TestRun, env: NodeJS.ProcessEnv) {
  const report = join(test.folder, 'browser.json');
  const args = ['test', '--reporter=list,json', `--output=${join(test.folder, 'browser')}`];
  args.push(...test.filters, ...projects.map((name) => `--project=${name}`));
  if (test.mayBeEmpty) args.push('--pass-with-no-tests');
  const { code } = await run([...tool('playwright'), ...args], {
    env: { ...env, PLAYWRIGHT_JSON_OUTPUT_FILE: report },
  });
  return readTally(report, fromPlaywright, code);
}
