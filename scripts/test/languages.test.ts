import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readCatalogue } from '../../functions/src/platform/language/catalogues';
import { inLanguage } from '../../functions/src/platform/language/in-language';
import { LANGUAGES } from '../../functions/src/shared/i18n/languages';
import { keyOf } from '../../functions/src/shared/i18n/message-ids';
import { term } from '../../functions/src/shared/i18n/translate';
import { storedEntry, suggestionsIn } from '../../functions/src/shared/interests';
import { QUESTIONS } from '../../functions/src/shared/questions';
import { translationProblem } from '../languages/check-translation';
import { messagesIn, SOURCE_FOLDERS } from '../languages/messages-in';
import { listFiles } from '../local/files';
import { lintFiles } from './lint-files';

const listed = await Promise.all(
  SOURCE_FOLDERS.map(async (folder) =>
    (await listFiles(folder)).map((name) => `${folder}/${name}`),
  ),
);
const uses = listed
  .flat()
  .filter((path) => /\.tsx?$/.test(path))
  .flatMap((path) =>
    messagesIn(path, readFileSync(path, 'utf8')).map((message) => ({ message, path })),
  );
const messages = new Set(uses.map(({ message }) => message));

test('no message names the site, and no two share a key', () => {
  expect(messages.size).toBeGreaterThan(1000);
  expect([...messages].filter((message) => message.includes('Earnest'))).toEqual([]);
  expect(new Set([...messages].map(keyOf)).size).toBe(messages.size);
});

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  const entries = readCatalogue(language);

  // The build picks a page's messages by these files.
  test('the catalogue lists each message with the files that use it', () => {
    const known = new Set(
      entries.flatMap(({ message, origins }) => origins.map((path) => `${path}: ${message}`)),
    );
    const used = new Set(uses.map(({ message, path }) => `${path}: ${message}`));
    const differing = [...known, ...used].filter((use) => known.has(use) !== used.has(use));
    expect(differing, 'Run `npm run extract`').toEqual([]);
  });

  test('each message has a translation that fits it', () => {
    const problems = entries.flatMap(({ message, translation }) => {
      const problem = translationProblem(language, message, translation);
      return problem ? `${message}: ${problem}` : [];
    });
    expect(problems).toEqual([]);
    expect(entries.filter(({ translation }) => translation.includes('Earnest'))).toEqual([]);
  });

  test('answers stay distinct, and a translated interest is stored in English', () =>
    inLanguage(language, () => {
      for (const { options } of Object.values(QUESTIONS)) {
        const shown = Object.keys(options).map(term);
        expect([...new Set(shown)]).toEqual(shown);
      }
      for (const list of ['interests', 'love_languages']) {
        const suggestions = suggestionsIn(list);
        expect(suggestions.map((english) => storedEntry(list, term(english)))).toEqual(suggestions);
      }
    }));
});

test.each([
  ['Hello {name}', '', 'missing'],
  ['Hello {name}', 'مرحبًا {nom}', 'placeholders'],
  ['Hello {name}', 'مرحبًا {name', 'ICU'],
  ['<b>Hello</b>', 'مرحبًا', 'tags'],
  ['verb|Like', 'verb|إعجاب', 'context'],
  ['{n, plural, other {# days}}', '{n, plural, one {يوم} other {# يوم}}', 'few many two'],
])('%s as %j is refused', (message, translation, cause) => {
  expect(translationProblem('ar', message, translation)).toContain(cause);
});

const BARE = 'A member would read this untranslated';
const JUDGED = [
  ['feed', '() => <p>Hello</p>', BARE],
  ['feed', '() => <img alt="photo" />', BARE],
  ['feed', "(say) => say('Could not save')", BARE],
  ['feed', '(name) => t(`Hello ${name}`)', 'Write the message as one literal'],
  ['feed', "t('Hello')", 'No language is known while a module loads'],
  ['feed', '() => <p className="onward">{t(\'Hello\')}</p>', undefined],
  ['staff', '() => <p>Hello</p>', undefined],
].map(([feature, code, verdict], at) => ({
  file: `web/src/features/${feature}/a${at}.tsx`,
  code,
  verdict,
}));
const findings = lintFiles(
  Object.fromEntries(JUDGED.map(({ file, code }) => [file, `export const a = ${code};`])),
);

test.each(JUDGED)('in $file, lint says of $code: $verdict', ({ file, verdict }) => {
  const found = findings.filter(({ filename }) => filename === file).map(({ message }) => message);
  expect(found).toEqual(verdict ? expect.arrayContaining([expect.stringContaining(verdict)]) : []);
});
