import { expect, test, vi } from 'vitest';
import { inLanguage } from '../../src/platform/language/in-language';
import { textKey } from '../../src/platform/text-key';
import { FIRST_LINES } from '../../src/shared/first-lines';
import { LANGUAGES } from '../../src/shared/i18n/languages';
import { t } from '../../src/shared/i18n/translate';
import { PROMPTS } from '../../src/shared/prompts';

vi.stubEnv('HASH_KEY', 'a key for tests');

const TEXT =
  'I am a simple man of fifty, looking for my soulmate. Honesty means the world to me, Bella.';

test.each([
  ['case', TEXT.toUpperCase()],
  ['spacing', Array.from(TEXT).join(' \n')],
  ['punctuation and emoji', TEXT.replaceAll(/[,.]/g, '!!! 🌹')],
  ['accents', TEXT.replaceAll('e', 'é')],
  ['invisible characters', TEXT.replaceAll('o', 'o\u200b\u3164')],
  [
    'Cyrillic letters',
    TEXT.replaceAll('a', 'а').replaceAll('p', 'р').replaceAll('H', 'Н').replaceAll('B', 'В'),
  ],
  ['Greek letters', TEXT.replaceAll('o', 'ο').replaceAll('I', 'Ι')],
  ['digits', TEXT.replaceAll('o', '0').replaceAll('l', '1')],
  ['styled letters', TEXT.replaceAll('m', '𝐦').replaceAll('s', 'ｓ')],
])('a text keeps its key with other %s', (_, changed) => {
  expect(textKey(changed)).toMatch(/^[\da-f]{64}$/);
  expect(textKey(changed)).toBe(textKey(TEXT));
});

test('other words have another key, and other scripts fold their case too', () => {
  expect(textKey(TEXT.replace('fifty', 'sixty'))).not.toBe(textKey(TEXT));
  const russian =
    'Я простой мужчина, ищу свою вторую половинку, и честность для меня важнее всего на свете.';
  expect(textKey(russian.toUpperCase())).toBe(textKey(russian));
  expect(textKey(russian)).not.toBeNull();
});

test('only letters count towards the 60', () => {
  expect(textKey('m, '.repeat(59))).toBeNull();
  expect(textKey('a'.repeat(60))).not.toBeNull();
});

test.each(LANGUAGES)('the site’s own words never count, in %s', (language) => {
  const name = 'Restoring mechanical calculators and typewriters';
  const lines = Object.values(FIRST_LINES).map((line) =>
    inLanguage(language, () => t(line, { interest: name, town: name })),
  );
  for (const line of lines) expect(textKey(`Hello there! ${line}`)).toBeNull();
  expect(
    textKey(PROMPTS.map(({ text }) => inLanguage(language, () => t(text))).join(' ')),
  ).toBeNull();
  expect(textKey(`${lines[0]} ${TEXT}`)).toBe(textKey(TEXT));
});
