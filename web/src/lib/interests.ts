import { foldText } from '@shared/text';

/** The entries of `interests_json` or `love_languages_json`. */
export const entriesOf = (json: string) => JSON.parse(json) as string[];

/** Their entries that are also mine, in their spelling. */
export function sharedEntries(theirs: string, mine: string): string[] {
  const own = new Set(entriesOf(mine).map(foldText));
  return entriesOf(theirs).filter((entry) => own.has(foldText(entry)));
}
