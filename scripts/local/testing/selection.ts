export const STAGES = ['lint', 'types', 'unit', 'rules', 'api', 'browser'] as const;
export type Stage = (typeof STAGES)[number];

const isStage = (word: string): word is Stage => STAGES.some((stage) => stage === word);

/** Leading words name stages; the rest, file filters or options, goes to their runners. */
export function selectStages(args: string[]): { stages: Stage[]; filters: string[] } {
  const firstFilter = args.findIndex((arg) => !isStage(arg));
  const named = firstFilter < 0 ? args : args.slice(0, firstFilter);
  const filters = args.slice(named.length);
  if (named.length > 0) return { stages: STAGES.filter((s) => named.includes(s)), filters };
  return {
    stages: filters.length > 0 ? ['unit', 'rules', 'api', 'browser'] : [...STAGES],
    filters,
  };
}
