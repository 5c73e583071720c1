import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CommandError } from '../output';

export const STAGES = ['lint', 'types', 'unit', 'rules', 'api', 'browser'] as const;
/** These two run only when they are named. */
const ALL_STAGES = [...STAGES, 'release', 'engines'] as const;
export type Stage = (typeof ALL_STAGES)[number];

const isStage = (word: string): word is Stage => ALL_STAGES.some((stage) => stage === word);

/** Leading words name stages; the rest, file filters or options, goes to their runners. */
export function selectStages(args: string[]): { stages: Stage[]; filters: string[] } {
  const firstFilter = args.findIndex((arg) => !isStage(arg));
  const named = firstFilter < 0 ? args : args.slice(0, firstFilter);
  const filters = args.slice(named.length);
  if (named.length > 0) return { stages: ALL_STAGES.filter((s) => named.includes(s)), filters };
  return {
    stages: filters.length > 0 ? ['unit', 'rules', 'api', 'browser'] : [...STAGES],
    filters,
  };
}

/** The files that differ from where this branch left its upstream, or else from the last commit. */
export function changedFiles(cwd: string): string[] {
  function git(...args: string[]) {
    const { status, stdout } = spawnSync('git', args, { cwd, encoding: 'utf8' });
    return status === 0 ? stdout : undefined;
  }
  const base = git('merge-base', 'HEAD', '@{upstream}')?.trim() ?? 'HEAD';
  const edited = git('diff', '--name-only', '--relative', '-z', base, '--');
  if (edited === undefined) {
    throw new CommandError(
      'Only git can tell what has changed: run `npm test -- lint types unit`.',
    );
  }
  const added = git('ls-files', '--others', '--exclude-standard', '-z') ?? '';
  return (edited + added).split('\0').filter((file) => file && existsSync(join(cwd, file)));
}
