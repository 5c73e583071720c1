// Building blocks for request schemas. Query strings and form bodies carry only text, so each
// block also takes its value written as text.
import { z } from 'zod';
import { hasSeveralAddresses, looksLikeEmail, normalizeEmail, SEVERAL_ADDRESSES } from '../email';
import { HEIGHT_MESSAGES, parseHeight } from '../height';
import { t } from '../i18n/translate';
import { canonicalLanguage } from '../languages';
import { CODE_POINTS_PER_CHARACTER, EMAIL_LENGTH, HEIGHT_CM, LIST_ENTRIES } from '../limits';
import {
  cleanLine,
  cleanText,
  couldFit,
  fitsLength,
  foldText,
  hasOverloadedCharacter,
  hasVisibleText,
  splitList,
} from '../text';

// zod would otherwise try `new Function`, which the site's Content-Security-Policy reports.
z.config({ jitless: true });

export const MAX_ID = 2 ** 48 - 1;

export function isBlank(value: unknown): boolean {
  return value === null || (typeof value === 'string' && value.trim() === '');
}

/** Longer than any number, flag or option as someone would write it. */
const WORD_LENGTH = 200;

/** A key to look a short value up by. Patterns and normalisation never see a longer one. */
export function wordOf(value: unknown): string | undefined {
  const text = typeof value === 'string' ? value.trim() : undefined;
  return text === undefined || text.length > WORD_LENGTH ? undefined : foldText(text);
}

function numberFromText(value: unknown): unknown {
  const word = wordOf(value) ?? '';
  return /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/.test(word) ? Number(value) : value;
}

/** Parses text as JSON. Anything else, broken JSON included, is left for the schema to judge. */
export function jsonFromText(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** Plain text is for developers and staff. What a member may read is translated as it is needed. */
type Refusal = string | { error: () => string };

export function decimal(min: number, max: number, message: Refusal) {
  return z.preprocess(numberFromText, z.number(message).min(min, message).max(max, message));
}

export function integer(
  min: number,
  max: number,
  message: Refusal = { error: () => t('Use a whole number from {min} to {max}.', { min, max }) },
) {
  return z.preprocess(numberFromText, z.int(message).min(min, message).max(max, message));
}

/** Whole centimetres, which may be written in feet and inches or in metres. */
export const height = z.preprocess(
  (value, context) => {
    const number = numberFromText(value);
    const text = wordOf(typeof value === 'number' ? String(value) : value);
    if (Number.isInteger(number) || text === undefined) return number;
    const cm = parseHeight(String(value).trim());
    if (cm === undefined) context.addIssue(t(HEIGHT_MESSAGES.unclear));
    return cm;
  },
  integer(HEIGHT_CM.min, HEIGHT_CM.max, { error: () => t(HEIGHT_MESSAGES.range) }),
);

export const id = (message: string) => integer(1, MAX_ID, { error: () => t(message) });

const FLAG_WORDS = new Map<unknown, boolean>([
  ['true', true],
  ['1', true],
  [1, true],
  ['false', false],
  ['0', false],
  [0, false],
]);

export const flag = z.preprocess(
  (value) => FLAG_WORDS.get(wordOf(value) ?? value) ?? value,
  z.boolean('Use true or false.'),
);

/** One of a list, in any letter case and with either kind of apostrophe. */
export function oneOf<const T extends readonly string[]>(options: T) {
  const byWord = new Map(options.map((option) => [wordOf(option), option]));
  return z.preprocess(
    (value) => byWord.get(wordOf(value)) ?? value,
    z.enum(options, `Choose one of: ${options.join('; ')}.`),
  );
}

/** Null and blank text both clear the value. */
export function clearable<T extends z.ZodType>(schema: T) {
  return z.preprocess((value) => (isBlank(value) ? null : value), schema.nullable());
}

/** Null and blank text both count as not given. */
export function omittable<T extends z.ZodType>(schema: T) {
  return z
    .preprocess((value) => (isBlank(value) ? undefined : value), schema.optional())
    .optional();
}

const CLIENT_ID_MESSAGE = 'Use text of at most 128 characters as client_id.';
export const clientId = omittable(z.string(CLIENT_ID_MESSAGE).max(128, CLIENT_ID_MESSAGE));

/** `label` is a message that names the field. */
function boundedText(label: string, max: number, clean: (text: string) => string) {
  const missing = () => t('{field} is required.', { field: t(label) });
  const notText = () => t('{field} must be text.', { field: t(label) });
  const tooLong = () =>
    t('{field} can have at most {max, plural, one {# character} other {# characters}}.', {
      field: t(label),
      max,
    });
  const overloaded = () =>
    t(
      '{field} has a character with too many accents or marks. One character can have up to {max, plural, one {# part} other {# parts}}.',
      { field: t(label), max: CODE_POINTS_PER_CHARACTER },
    );
  return z
    .string({
      error: ({ input }) => (input === undefined || input === null ? missing() : notText()),
    })
    .trim()
    .refine((value) => couldFit(value, max), { error: tooLong, abort: true })
    .overwrite(clean)
    .refine(hasVisibleText, { error: missing })
    .refine((value) => fitsLength(value, max), { error: tooLong, abort: true })
    .refine((value) => !hasOverloadedCharacter(value), { error: overloaded, abort: true });
}

export const line = (label: string, max: number) => boundedText(label, max, cleanLine);
export const paragraph = (label: string, max: number) => boundedText(label, max, cleanText);

function listFromText(value: unknown): unknown {
  if (value === null) return [];
  if (typeof value !== 'string') return value;
  const parsed = jsonFromText(value);
  if (Array.isArray(parsed)) return parsed;
  // Broken JSON is refused rather than stored with its brackets and quotes.
  return /^\s*[[{]\s*"/.test(value) ? value : splitList(value);
}

/** Room for blanks and repeats, in a list of which far fewer entries are kept. */
const ENTRIES_READ = 10 * LIST_ENTRIES;

/** A list given as an array, as JSON text or as comma-separated text, less what `keep` drops. */
export function listOf<T extends z.ZodType>(
  schema: T,
  tooMany: Refusal,
  keep: (entry: unknown) => boolean = () => true,
) {
  return z.preprocess((value, context) => {
    const list = listFromText(value);
    if (!Array.isArray(list)) return list;
    if (list.length <= ENTRIES_READ) return (list as unknown[]).filter(keep);
    context.addIssue(typeof tooMany === 'string' ? tooMany : tooMany.error());
    return z.NEVER;
  }, schema);
}

const notAnEmail = { error: () => t('Enter a valid email address.') };

export const email = z
  .string(notAnEmail)
  .overwrite(normalizeEmail)
  .refine((value) => !hasSeveralAddresses(value), {
    error: () => t(SEVERAL_ADDRESSES),
    abort: true,
  })
  .max(EMAIL_LENGTH, { ...notAnEmail, abort: true })
  // Mail software reads these characters as list separators, comments or display names.
  .refine(
    (value) => looksLikeEmail(value) && !/[,;:<>()[\]"\\\p{C}]|\.\.|^\.|\.$|\.@|@\./u.test(value),
    notAnEmail,
  );

export const notALanguage = {
  error: () => t('Give each language as a code, such as en or pt-BR.'),
};

export const languageCode = z
  .string(notALanguage)
  .max(35, { ...notALanguage, abort: true })
  .refine(canonicalLanguage, notALanguage)
  .overwrite((text) => canonicalLanguage(text) ?? text);

export function paging(size: { default: number; max: number }) {
  return {
    limit: omittable(
      integer(1, size.max, `The page size limit is ${size.max}: use 1 to ${size.max}.`),
    ).transform((limit) => limit ?? size.default),
    offset: omittable(integer(0, MAX_ID, 'Use a whole number, 0 or more.')).transform(
      (offset) => offset ?? 0,
    ),
  };
}

export const timestamp = z.iso.datetime();
export const ok = z.object({ ok: z.literal(true) });
