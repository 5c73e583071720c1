import { CODE_POINTS_PER_CHARACTER } from './limits';

let segmenter: Intl.Segmenter | undefined;

/** Splits text into characters as people see them. */
export function* characters(text: string): Generator<string, void> {
  segmenter ??= new Intl.Segmenter();
  for (const { segment } of segmenter.segment(text)) yield segment;
}

/** Costs nothing, so it comes before any pattern. A code point is one or two UTF-16 units. */
export const couldFit = (text: string, max: number) =>
  text.length <= max * CODE_POINTS_PER_CHARACTER * 2;

export function fitsLength(text: string, max: number): boolean {
  if (text.length <= max) return true;
  if (!couldFit(text, max)) return false;
  const rest = characters(text);
  for (let count = 0; count <= max; count++) if (rest.next().done) return true;
  return false;
}

export function hasOverloadedCharacter(text: string): boolean {
  for (const character of characters(text)) {
    if ([...character].length > CODE_POINTS_PER_CHARACTER) return true;
  }
  return false;
}

/** False for text made only of spaces, direction marks and other invisible characters. */
export function hasVisibleText(text: string): boolean {
  return /[^\s\p{Default_Ignorable_Code_Point}\p{Cc}\u2800]/u.test(text);
}

/** Trims, unifies line ends, and removes control characters and broken surrogates. */
export function cleanText(text: string): string {
  return text
    .replace(/\p{Surrogate}/gu, '\uFFFD')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .trim();
}

export function cleanLine(text: string): string {
  return cleanText(text).replace(/\s+/g, ' ');
}

/** A key for comparing text whatever its case, accents or kind of apostrophe. */
export function foldText(text: string): string {
  return cleanLine(text)
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[‘’]/g, "'")
    .toLowerCase();
}

/** Also without the invisible characters that someone adds to get past a filter. */
export const plainText = (text: string) =>
  foldText(text.replace(/\p{Default_Ignorable_Code_Point}/gu, ''));

/** Matched whole, so that their commas split nothing: a short aside, a quotation, and 40,000. */
const WHOLE = /\([^()\n]{0,50}\)|["“][^"“”\n]{1,50}["”]|\d,\d{3}(?!\d)/u;
const SEPARATOR = /, (?:and|&) |[,，、،;；؛|•\n\t]|\s[/·–—-]\s|(?<!\S)\d\d?[.)]\s/u;
/** C#, F# minor and #1 fan hold no tag. */
const TAG = /(?<!\S)[#＃](?=\p{L})|[#＃](?=\p{L}[\p{L}\p{M}])/u;
const LIST_PART = new RegExp(`(${WHOLE.source})|${SEPARATOR.source}|${TAG.source}`, 'gu');

/** The entries of a list, however it was typed: with commas, semicolons, #tags, bullets or lines. */
export function splitList(text: string): string[] {
  const parts = text.replace(LIST_PART, (_, whole?: string) => whole ?? '\n').split('\n');
  // One slash or middle dot joins a name, as in AC/DC. Several, and nothing else, make a list.
  const slashed = text.split(/[/・]/);
  return (parts.length === 1 && slashed.length > 2 ? slashed : parts)
    .map((entry) =>
      entry
        .trim()
        .replace(/^[-–*]\s/, '')
        .replace(/^["“]([^"“”]*)["”]$/, '$1'),
    )
    .filter(Boolean);
}
