// A message is its English text, in ICU syntax. docs/developers/languages.md has the rules for writing one.
import { type I18n, type Messages, setupI18n } from '@lingui/core';
import { community } from '../community';
import type { OwnWords } from '../schemas/community';
import type { Language } from './languages';
import { englishOf, keyOf, termMessage } from './message-ids';

/** `region` is a code such as `de-CH`. Digits and the calendar are those that members type and /v1 sends. */
export function translatorFor(language: Language, messages: Messages, region: string = language) {
  const locales = [`${region}-u-ca-gregory-nu-latn`];
  return setupI18n({ locale: language, locales, messages: { [language]: messages } });
}

const english = translatorFor('en', {});
let active = (): I18n => english;

/** A page has one language, and the server one for each request or mail. */
export function translateWith(find: () => I18n): void {
  active = find;
}

export const currentLanguage = () => active().locale as Language;

/** What to give `Intl` and the `toLocale…` methods. */
export const formatLocale = () => active().locales;

/** Lingui reads `\u0041` in its result as a letter, which a member's words must be spared. */
const verbatim = (value: string | number) =>
  typeof value === 'string' ? value.replaceAll('\\', '\\u005c') : value;

/** The site's build compiles a message with placeholders into its key and its parts. */
type Compiled = [key: string, parts: unknown];

function compiled(message: string | Compiled): Compiled {
  if (typeof message !== 'string') return message;
  const text = englishOf(message);
  return [keyOf(message), text.includes('{') ? text : [text]];
}

/** A message in the present language. `{site}` is always the community's name. */
export function t(message: string, values: Record<string, string | number> = {}): string {
  const [key, parts] = compiled(message);
  const given = Object.entries({ site: community.name, ...values }).map(
    ([name, value]) => [name, verbatim(value)] as const,
  );
  return active()._(key, Object.fromEntries(given), { message: parts as string });
}

/** Marks a message in a table, which is made before any language is known. Show it through `t`. */
export const msg = (message: string) => message;

/**
 * A label that is stored in English, such as an answer, a prompt or a suggested interest, as the
 * reader should see it. Any other text comes back as it is, so a member's own words may be given.
 */
export function term(value: string): string {
  const message = termMessage(value);
  return keyOf(message) in active().messages ? t(message) : value;
}

export function ownWordsIn(language: Language, words: OwnWords): string {
  if (typeof words === 'string') return words;
  return words[language] ?? words.en ?? Object.values(words)[0] ?? '';
}

export const ownWords = (words: OwnWords) => ownWordsIn(currentLanguage(), words);

/** 'a, b and c'. The site's English has no comma before the 'and'. */
export function formatList(items: string[], type: Intl.ListFormatType = 'conjunction'): string {
  const locale = currentLanguage() === 'en' ? 'en-GB' : formatLocale();
  return new Intl.ListFormat(locale, { type }).format(items);
}

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions) =>
  value.toLocaleString(formatLocale(), options);
