// The age and height filters as they are typed. A range is mended to one that can be saved, and
// each mend comes with a note to show beside it.
import { latinDigits } from '@shared/digits';
import { HEIGHT_MESSAGES, parseHeight } from '@shared/height';
import { msg, t } from '@shared/i18n/translate';
import { AGE, HEIGHT_CM } from '@shared/limits';

/** What a maximum age below the minimum becomes: 99 in the editor, the minimum in the wizard. */
export type CrossedAges = 'open-maximum' | 'match-minimum';

export interface Bound {
  value: number;
  /** Why the value is not what was typed. */
  note?: string;
  /** What was typed means nothing, and must not be saved. */
  error?: string;
}

function parseAge(typed: string): number | undefined {
  const digits = /^(\d+(?:\.\d+)?)\+?$/.exec(latinDigits(typed))?.[1];
  return digits === undefined ? undefined : Math.round(Number(digits));
}

const KINDS = {
  age: {
    min: AGE.min,
    max: AGE.filterMax,
    parse: parseAge,
    unclear: msg('Enter a single age, such as 30.'),
    outside: msg('The range is {min} to {max}, so we will use {value}.'),
    crossed: msg('This is too low for the minimum you set, so we will use {value}.'),
  },
  height: {
    ...HEIGHT_CM,
    parse: parseHeight,
    unclear: HEIGHT_MESSAGES.unclear,
    outside: msg('The range is {min} to {max} cm, so we will use {value} cm.'),
    crossed: msg('This is too low for the minimum you set, so we will use {value} cm.'),
  },
};
export type RangeKind = keyof typeof KINDS;

/** Blank and zero mean the open end. */
function readBound(kind: RangeKind, typed: string, end: 'min' | 'max'): Bound {
  const { min, max, parse, unclear, outside, [end]: open } = KINDS[kind];
  const number = typed.trim() === '' ? 0 : parse(typed);
  if (number === undefined) return { value: open, error: t(unclear) };
  if (number === 0) return { value: open };
  // A height of 2 to 8 was meant as metres or feet.
  if (kind === 'height' && number > min && number <= 8) return { value: open, error: t(unclear) };
  const value = Math.min(Math.max(number, min), max);
  if (value === number) return { value };
  return { value, note: t(outside, { min, max, value }) };
}

export function isCrossed(kind: RangeKind, [min, max]: [string, string]): boolean {
  return readBound(kind, min, 'min').value > readBound(kind, max, 'max').value;
}

export function readRange(
  kind: RangeKind,
  typed: [min: string, max: string],
  crossedAges: CrossedAges,
): [Bound, Bound] {
  const [min, max] = [readBound(kind, typed[0], 'min'), readBound(kind, typed[1], 'max')];
  const least = kind === 'age' ? min.value : Math.min(min.value + 1, HEIGHT_CM.max);
  if (max.value >= least) return [min, max];
  const value = kind === 'age' && crossedAges === 'open-maximum' ? AGE.filterMax : least;
  return [min, { value, note: t(KINDS[kind].crossed, { value }) }];
}

export const BOUND_FIELDS = {
  age: ['age_min', 'age_max'],
  height: ['height_min_cm', 'height_max_cm'],
} as const;
