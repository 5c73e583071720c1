import unhomoglyph from 'unhomoglyph';
import { FIRST_LINES, LINES_FOR_SHARED_ANSWERS } from '../shared/first-lines';
import { LANGUAGES } from '../shared/i18n/languages';
import { SHORTEST_SHARED_TEXT } from '../shared/moderation';
import { PROMPTS } from '../shared/prompts';
import { keyedHash } from './ids';
import { readCatalogue } from './language/catalogues';

const LATIN = /^[a-z\d]+$/i;
const NOT_A_LETTER = /[^\p{L}\p{N}]|\p{Default_Ignorable_Code_Point}/gu;

/** The library searches thousands of patterns at each call. */
const lookAlikes = new Map<string, string>();

/** Unicode's table of look-alikes goes by case: it takes В for B, but not в for b. */
function lookAlikeOf(letter: string): string {
  const known = lookAlikes.get(letter);
  if (known !== undefined) return known;
  const forms = [letter, letter.toLowerCase(), letter.toUpperCase()].map((form) =>
    unhomoglyph(form),
  );
  const found = forms.find((form) => LATIN.test(form)) ?? unhomoglyph(letter.toLowerCase());
  lookAlikes.set(letter, found);
  return found;
}

/** What stays the same when case, spacing, punctuation, accents or look-alike letters are changed. */
function skeletonOf(text: string): string {
  const letters = Array.from(text.normalize('NFKD').replace(NOT_A_LETTER, ''), lookAlikeOf);
  // The table takes I for l, and m for rn, so the other case of each must follow.
  return letters
    .join('')
    .toLowerCase()
    .replace(NOT_A_LETTER, '')
    .replaceAll('i', 'l')
    .replaceAll('m', 'rn');
}

/** The suggested first lines and the prompts, in every language, with any interest or town filled in. */
function compileOwnWords(): RegExp {
  const english = new Set([
    ...Object.values(FIRST_LINES),
    ...Object.values(LINES_FOR_SHARED_ANSWERS).flatMap((lines) => Object.values<string>(lines)),
    ...PROMPTS.map(({ text }) => text),
  ]);
  const translated = LANGUAGES.flatMap(readCatalogue)
    .filter(({ message, translation }) => english.has(message) && translation !== '')
    .map(({ translation }) => translation);
  const patterns = [...english, ...translated].map((line) =>
    line
      .split(/\{\w+\}/)
      .map(skeletonOf)
      .join(`.{0,${SHORTEST_SHARED_TEXT}}`),
  );
  return new RegExp(patterns.sort((a, b) => b.length - a.length).join('|'), 'gu');
}

let ownWords: RegExp | undefined;

export const isLongEnough = (text: string) =>
  text.length >= SHORTEST_SHARED_TEXT &&
  Array.from(text.normalize('NFKC').replace(NOT_A_LETTER, '')).length >= SHORTEST_SHARED_TEXT;

/**
 * The keyed hash by which a text is compared with other members'. Null when so little of it is the
 * writer's own that honest people could have the same.
 */
export function textKey(text: string): string | null {
  if (!isLongEnough(text)) return null;
  ownWords ??= compileOwnWords();
  const written = skeletonOf(text).replace(ownWords, '');
  return written.length < SHORTEST_SHARED_TEXT ? null : keyedHash(`shared text ${written}`);
}
