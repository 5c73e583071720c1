import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Language } from '../../functions/src/shared/i18n/languages';
import { englishOf } from '../../functions/src/shared/i18n/message-ids';

type Part = string | [name: string, type?: string, choices?: Record<string, unknown>];

/** Each placeholder, also those inside a plural or a select. */
function placeholdersIn(parts: Part[]): Exclude<Part, string>[] {
  return parts.flatMap((part) => {
    if (typeof part === 'string') return [];
    const branches = Object.values(part[2] ?? {}).filter((branch) => Array.isArray(branch));
    return [part, ...branches.flatMap(placeholdersIn)];
  });
}

const parse = (text: string) => placeholdersIn(compileMessageOrThrow(text) as Part[]);
const listed = (names: string[]) => [...new Set(names)].sort().join(' ') || 'none';
const tagsIn = (text: string) => listed(text.match(/<\/?\w+>/g) ?? []);

/** The forms that a count on this site can take. Spanish has one more, for millions. */
function pluralForms(language: Language): string[] {
  const rules = new Intl.PluralRules(language);
  return [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count + 1)))];
}

/** Why a translation would show wrongly, or undefined. It does not judge the wording. */
export function translationProblem(language: Language, message: string, translation: string) {
  if (translation.trim() === '') return 'It is missing.';
  if (englishOf(translation) !== translation) return 'Leave out the context before the |.';
  if (message.startsWith('term|')) {
    return /[{}]/.test(translation) ? 'A label has no placeholders.' : undefined;
  }
  let given;
  try {
    given = parse(translation);
  } catch (error) {
    return `It is not in ICU syntax: ${String(error)}`;
  }
  const names = (found: typeof given) =>
    listed(found.map(([name]) => name).filter((name) => name !== 'site'));
  const wanted = names(parse(englishOf(message)));
  if (names(given) !== wanted) return `Its placeholders must be: ${wanted}.`;
  if (tagsIn(translation) !== tagsIn(message)) return `Its tags must be: ${tagsIn(message)}.`;
  const lacking = given
    .filter(([, type]) => type === 'plural')
    .flatMap(([, , choices = {}]) => pluralForms(language).filter((form) => !(form in choices)));
  return lacking.length > 0 ? `A plural lacks: ${listed(lacking)}.` : undefined;
}
