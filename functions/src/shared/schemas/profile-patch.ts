import { z } from 'zod';
import { ageOn, isCalendarDate } from '../age';
import { canonicalLanguage } from '../languages';
import {
  AGE,
  LANGUAGES_PER_PROFILE,
  LIST_ENTRIES,
  PROMPTS_PER_PROFILE,
  SCALE,
  SLIDER,
  TEXT_LENGTH,
} from '../limits';
import { wrapLongitude } from '../longitude';
import { GENDERS, INTENTS } from '../options';
import { promptText } from '../prompts';
import { QUESTION_KEYS, OPTIONS, SCALE_KEYS, SLIDER_KEYS } from '../questions';
import { recordOf } from '../records';
import { foldText, hasVisibleText } from '../text';
import { filterFields } from './filter-fields';
import { clearable, decimal, height, integer, line, listOf, oneOf, paragraph } from './values';

const DOB_MESSAGE = 'Use YYYY-MM-DD for date of birth.';

function textList(label: string) {
  const tooMany = `You can list at most ${LIST_ENTRIES} ${label}.`;
  return listOf(
    z
      .array(
        line(`Each of your ${label}`, TEXT_LENGTH.listEntry),
        `Give ${label} as comma-separated text or as a JSON list.`,
      )
      .overwrite((list) => {
        const seen = new Set<string>();
        return list.filter((entry) => {
          const key = foldText(String(entry));
          return !seen.has(key) && seen.add(key);
        });
      })
      .max(LIST_ENTRIES, tooMany),
    tooMany,
    (entry) => typeof entry !== 'string' || hasVisibleText(entry),
  );
}

const LANGUAGE_MESSAGE = 'Give each language as a code, such as en or pt-BR.';
const TOO_MANY_LANGUAGES = `You can list at most ${LANGUAGES_PER_PROFILE} languages.`;
const languages = listOf(
  z
    .array(
      z
        .string(LANGUAGE_MESSAGE)
        .max(35, { error: LANGUAGE_MESSAGE, abort: true })
        .refine(canonicalLanguage, LANGUAGE_MESSAGE)
        .overwrite((text) => canonicalLanguage(text) ?? text),
      LANGUAGE_MESSAGE,
    )
    .overwrite((list) => [...new Set(list)])
    .max(LANGUAGES_PER_PROFILE, TOO_MANY_LANGUAGES),
  TOO_MANY_LANGUAGES,
);

const PROMPTS_MESSAGE = 'Give prompts as a list of {"id": …, "answer": …}.';
const UNKNOWN_PROMPT = 'There is no such prompt. GET /v1/prompts lists their ids.';
const TOO_MANY_PROMPTS = `A profile has at most ${PROMPTS_PER_PROFILE} prompts.`;
const prompts = listOf(
  z
    .array(
      z.object(
        {
          id: z.string(UNKNOWN_PROMPT).refine(promptText, UNKNOWN_PROMPT),
          answer: paragraph('An answer', TEXT_LENGTH.promptAnswer),
        },
        PROMPTS_MESSAGE,
      ),
      PROMPTS_MESSAGE,
    )
    .max(PROMPTS_PER_PROFILE, TOO_MANY_PROMPTS)
    .refine(
      (list) => new Set(list.map(({ id }) => id)).size === list.length,
      'Answer each prompt only once.',
    ),
  TOO_MANY_PROMPTS,
);

export const latitude = decimal(-90, 90, 'Use a latitude from -90 to 90.');
export const longitude = decimal(-540, 540, 'Use a longitude from -180 to 180.').transform(
  wrapLongitude,
);

/** Every field that a member can write. Absent keys stay as they are; unknown ones are ignored. */
export const profilePatchSchema = z
  .object({
    display_name: clearable(line('Display name', TEXT_LENGTH.displayName)),
    dob: clearable(z.string(DOB_MESSAGE).trim().refine(isCalendarDate, DOB_MESSAGE)),
    gender: clearable(oneOf(GENDERS)),
    intent: clearable(oneOf(INTENTS)),
    height_cm: clearable(height),
    bio: clearable(paragraph('Bio', TEXT_LENGTH.bio)),
    work: clearable(line('Work', TEXT_LENGTH.work)),
    pronouns: clearable(line('Pronouns', TEXT_LENGTH.pronouns)),
    languages,
    prompts,
    ...recordOf(QUESTION_KEYS, (key) => clearable(oneOf(OPTIONS[key]))),
    ...recordOf(SLIDER_KEYS, () => clearable(integer(SLIDER.min, SLIDER.max))),
    ...recordOf(SCALE_KEYS, () => clearable(integer(SCALE.min, SCALE.max))),
    love_languages_json: textList('love languages'),
    love_languages: textList('love languages'),
    interests_json: textList('interests'),
    dating_lat: clearable(latitude),
    dating_lon: clearable(longitude),
    ...filterFields,
  })
  .partial();

export type ProfilePatch = z.output<typeof profilePatchSchema>;

/** Why this date of birth cannot be a member's, if it cannot. */
export function dobProblem(dob: string, now: Date): string | null {
  const age = ageOn(dob, now);
  if (age < AGE.min) return `You must be at least ${AGE.min} to use Earnest.`;
  return age > AGE.max ? 'Please check the year in your date of birth.' : null;
}
