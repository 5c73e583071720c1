import { isCalendarDate } from '@shared/age';
import { latinDigits } from '@shared/digits';
import { currentLanguage } from '@shared/i18n/translate';
import { foldText } from '@shared/text';

const SHORTEST_MONTH_NAME = 3;

/** The month, from 1, whose name starts with this word in English or one of `languages`. */
function monthNamed(word: string, languages: readonly string[]): number[] {
  if (word.length < SHORTEST_MONTH_NAME) return [];
  // WebKit on Linux can report the language C, which Intl refuses.
  const valid = languages.flatMap((tag) => /^[a-z]{2,3}\b/.exec(tag) ?? []);
  const found = ['en', ...valid].flatMap((language) => {
    const format = new Intl.DateTimeFormat(language, {
      day: 'numeric',
      month: 'long',
      calendar: 'gregory',
    });
    return Array.from({ length: 12 }, (_, index) => index + 1).filter((month) =>
      format
        .formatToParts(new Date(2000, month - 1, 15))
        .some(({ type, value }) => type === 'month' && foldText(value).startsWith(word)),
    );
  });
  return [...new Set(found)];
}

/** Eight digits come from a phone's number pad, which has no separator. */
function splitsOf(text: string): string[][] {
  if (!/^\d{8}$/.test(text)) return [text.match(/\d+/g) ?? []];
  return [
    [text.slice(0, 4), text.slice(4, 6), text.slice(6)],
    [text.slice(0, 2), text.slice(2, 4), text.slice(4)],
  ];
}

/**
 * Each date, as YYYY-MM-DD, that the text can mean. 01/02/1990 means two, and it is for the member
 * to choose. A year of two digits means none.
 */
export function readingsOf(
  typed: string,
  languages: readonly string[] = [currentLanguage(), ...navigator.languages],
): string[] {
  const text = foldText(latinDigits(typed.slice(0, 60))).replace(/[t ]\d\d?:\d\d.*/, '');
  const months = (text.match(/[\p{L}\p{M}]+/gu) ?? []).flatMap((word) =>
    monthNamed(word, languages),
  );
  const dates = splitsOf(text).flatMap((numbers) => {
    const at = numbers.findIndex((part) => /^(?:19|20)\d\d$/.test(part));
    const [year, [a, b, extra]] = [numbers[at], numbers.filter((_, index) => index !== at)];
    if (!year || !a || extra) return [];
    if (!b) return months.map((month) => [year, String(month), a]);
    return at === 0
      ? [[year, a, b]]
      : [
          [year, b, a],
          [year, a, b],
        ];
  });
  const written = dates.map((parts) => parts.map((part) => part.padStart(2, '0')).join('-'));
  return [...new Set(written)].filter(isCalendarDate);
}

/** The one date that the text means, or else the text, to be refused. */
export function tidyDate(typed: string): string {
  const [first, second] = readingsOf(typed);
  return first && !second ? first : typed;
}
