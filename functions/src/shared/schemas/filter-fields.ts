import { z } from 'zod';
import { FILTER_FLAGS, type LifestyleFilters } from '../filters';
import { msg, t } from '../i18n/translate';
import { AGE, HEIGHT_CM, RADIUS_MAX_KM } from '../limits';
import { FILTER_GENDERS, OPEN_TO_ALL } from '../options';
import { OPTIONS, QUESTION_KEYS, type QuestionKey } from '../questions';
import { definedEntries, recordOf } from '../records';
import {
  clearable,
  decimal,
  flag,
  height,
  integer,
  isBlank,
  jsonFromText,
  listOf,
  omittable,
  oneOf,
  wordOf,
} from './values';

const HARD_IMPORTANCE: unknown[] = ['dealbreaker', 'must', 'hard'];

function meansOpen(value: unknown): boolean {
  return isBlank(value) || wordOf(value) === wordOf(OPEN_TO_ALL);
}

/** One `{value, importance}` entry, or undefined when it is open or no hard filter. */
function hardFilter<T>(schema: z.ZodType<T>) {
  return z
    .object(
      {
        value: z.preprocess((value) => (meansOpen(value) ? null : value), schema.nullable()),
        importance: z.string('Give an importance, such as "dealbreaker".'),
        include_blank: omittable(flag),
      },
      'Write each filter as {"value": …, "importance": "dealbreaker"}.',
    )
    .nullish()
    .transform((entry) =>
      entry?.value && HARD_IMPORTANCE.includes(wordOf(entry.importance))
        ? { value: entry.value, includesBlank: entry.include_blank }
        : undefined,
    )
    .optional();
}

function dealbreaker(options: string[]) {
  const message = `Choose one or a list of: ${options.join('; ')}.`;
  const answer = oneOf(options);
  return hardFilter(z.union([answer, z.array(answer).max(options.length, message)], message));
}

/** In the question's own order, so that equal filters are equal values. */
function accepted(key: QuestionKey, entry: z.output<ReturnType<typeof dealbreaker>>) {
  const answers = OPTIONS[key].filter((option) => [entry?.value].flat().includes(option));
  if (answers.length === 0) return undefined;
  return entry?.includesBlank ? [...answers, null] : answers;
}

const heightBound = hardFilter(height);

const lifestyleFiltersSchema = z.preprocess(
  (value) => (isBlank(value) ? {} : (jsonFromText(value) ?? {})),
  z
    // Strict, because ignoring a misspelt key would drop a dealbreaker without a word.
    .strictObject(
      {
        ...recordOf(QUESTION_KEYS, (key) => dealbreaker(OPTIONS[key])),
        height_min_cm: heightBound,
        height_max_cm: heightBound,
      },
      {
        error: (issue) =>
          issue.code === 'unrecognized_keys'
            ? `Filters exist only for: ${QUESTION_KEYS.join(', ')}, height_min_cm, height_max_cm.`
            : 'Lifestyle filters must be a JSON object.',
      },
    )
    .transform((entries): LifestyleFilters => ({
      dealbreakers: definedEntries(recordOf(QUESTION_KEYS, (key) => accepted(key, entries[key]))),
      height_min_cm: entries.height_min_cm?.value ?? HEIGHT_CM.min,
      height_max_cm: entries.height_max_cm?.value ?? HEIGHT_CM.max,
    }))
    .refine((filters) => filters.height_min_cm <= filters.height_max_cm, {
      error: () => t('The maximum height cannot be below the minimum.'),
    }),
);

const genders = listOf(
  z
    .array(oneOf(FILTER_GENDERS), 'Give genders as a list or as comma-separated text.')
    .overwrite((list) => [...new Set(list)]),
  'Name each gender once.',
  (entry) => !meansOpen(entry),
);

const ageBound = clearable(
  integer(AGE.min, AGE.filterMax, {
    error: () => t('Use an age from {min} to {max}.', { min: AGE.min, max: AGE.filterMax }),
  }),
);
const radius = clearable(
  decimal(1, RADIUS_MAX_KM, {
    error: () =>
      t('Choose a distance from 1 to {max} km, or Global for no limit.', { max: RADIUS_MAX_KM }),
  }),
);

/** The filters as a profile, a wizard step and a count all take them. See `applyFilterPatch`. */
export const filterFields = {
  age_min: ageBound.optional(),
  age_max: ageBound.optional(),
  radius_km: radius.optional(),
  distance_km: radius.optional(),
  genders: genders.optional(),
  ...recordOf(FILTER_FLAGS, () => clearable(flag).optional()),
  lifestyle_filters_json: lifestyleFiltersSchema.optional(),
};

export const AGE_ORDER_MESSAGE = msg('The maximum age cannot be below the minimum.');
