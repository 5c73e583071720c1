import { expect, test } from 'vitest';
import { searchKey } from '../../src/platform/search-key';
import { SEVERAL_ADDRESSES } from '../../src/shared/email';
import { HEIGHT_MESSAGES } from '../../src/shared/height';
import { t } from '../../src/shared/i18n/translate';
import { profilePatchSchema } from '../../src/shared/schemas/profile-patch';
import { email, height } from '../../src/shared/schemas/values';

const read = (schema, typed) => {
  const { data, error } = schema.safeParse(typed);
  return error?.issues[0].message ?? data;
};

test.each([
  `5'10"`,
  '5’10”',
  '5′ 10″',
  "5'10''",
  '5´10',
  "5'10",
  '5 ft 10',
  '5ft10in',
  '5 feet 10 inches',
  '5 ft. 10 in.',
  '5\'-10"',
  '70 in',
  '1.78 m',
  '١٧٨ سم',
  '1٫78 م',
  '1,78 metros',
  '178 Zentimeter',
  '1,78',
  '1,78m',
  '1m78',
  '1 metre 78',
  1.78,
  '178cm',
  ' 178 CM ',
  '177.8',
  '１７８',
  '١٧٨',
  '\u200e178',
])('the height %j is 178 cm', (typed) => {
  expect(read(height, typed)).toBe(178);
});

test.each([
  ["6'", 183],
  ['6 ft', 183],
  [`5'9½"`, 177],
  ['5.10', t(HEIGHT_MESSAGES.unclear)],
  ['5,9', t(HEIGHT_MESSAGES.unclear)],
  ['5.5 ft', t(HEIGHT_MESSAGES.unclear)],
  ['5 10', t(HEIGHT_MESSAGES.unclear)],
  ["5'13", t(HEIGHT_MESSAGES.unclear)],
  ['170-180', t(HEIGHT_MESSAGES.unclear)],
  ['5"', t(HEIGHT_MESSAGES.unclear)],
  ['1.78 cm', t(HEIGHT_MESSAGES.unclear)],
  ['tall', t(HEIGHT_MESSAGES.unclear)],
  ['510', t(HEIGHT_MESSAGES.range)],
  ['178 m', t(HEIGHT_MESSAGES.range)],
  ['-178', t(HEIGHT_MESSAGES.range)],
])('the height %j gives %j', (typed, result) => {
  expect(read(height, typed)).toBe(result);
});

test.each([
  'ann@exam\u200bple.com',
  '\u202aann@example.com\u202c',
  '\ufeffann\u00ad@example.com\u00a0',
  'Ann <ann@example.com>',
  '"Lee, Ann" <Ann@Example.com>;',
  '<ann@example.com>',
  "'ann@example.com' <ann@example.com>",
  'ann@example.com<mailto:ann@example.com>',
  'mailto:ann@example.com',
  'MAILTO:ann%40example.com?subject=Hi',
  '“ann@example.com”',
  'ann@example.com.',
  '«ann@example.com»',
  'ann@example.com (Ann)',
  'Ann [mailto:ann@example.com]',
  'ann@example.com。',
  'ann＠example．com',
  'ann@example。com',
])('the address %j is ann@example.com', (typed) => {
  expect(read(email, typed)).toBe('ann@example.com');
});

test.each([
  ['ann@Bücher.example', 'ann@xn--bcher-kva.example'],
  ['ann@bu\u0308cher.example', 'ann@xn--bcher-kva.example'],
  ['ann@xn--bcher-kva.example', 'ann@xn--bcher-kva.example'],
  ['ann@пример.рф', 'ann@xn--e1afmkfd.xn--p1ai'],
  ['mailto:o%27neil@b%C3%BCcher.example', "o'neil@xn--bcher-kva.example"],
  ["o'neil+d@example.com", "o'neil+d@example.com"],
  ['ann@example.com, ben@example.com', t(SEVERAL_ADDRESSES)],
  ['ann@example.com <ben@example.com>', t(SEVERAL_ADDRESSES)],
  ['Ann <ann@example.com>; Ben <ben@example.com>', t(SEVERAL_ADDRESSES)],
  ['mailto:ann@example.com,ben@example.com', t(SEVERAL_ADDRESSES)],
])('the address %j gives %j', (typed, result) => {
  expect(read(email, typed)).toBe(result);
});

const interests = (interests_json) => profilePatchSchema.parse({ interests_json }).interests_json;

test.each([
  'hiking; jazz; tea',
  'hiking/jazz/tea',
  'hiking - jazz - tea',
  'hiking, jazz, and tea',
  '1. hiking 2. jazz 3. tea',
  '"hiking", "jazz", "tea"',
  '#hiking #jazz #tea',
  '#hiking#jazz, #tea',
  'hiking | jazz | tea',
  'hiking / jazz / tea',
  '- hiking\r\n- jazz\r\n- tea',
  '• hiking • jazz • tea',
  '1. hiking\n2. jazz\n3. tea',
  'hiking\tjazz\ttea',
  'hiking、jazz；tea',
])('%j is three interests', (typed) => {
  expect(interests(typed)).toEqual(['hiking', 'jazz', 'tea']);
});

test.each([
  'R&B',
  'Warhammer 40,000',
  'AC/DC',
  'C#',
  'F# minor',
  'rock and roll',
  'games (chess, go)',
  'paral·lel',
  '#1 fan',
])('%j stays whole', (name) => expect(interests(`${name}, tea`)).toEqual([name, 'tea']));

test.each([
  ['lukasz', 'Łukasz'],
  ['soren', 'Søren'],
  ['duc', 'Đức'],
  ['thor', 'Þór'],
  ['aesa', 'Æsa'],
  ['isik', 'Işık'],
  ['strauss', 'Strauß'],
  ['οδυσσεασ', 'Οδυσσέας'],
])('a search for %s finds %s', (typed, name) => {
  expect(searchKey(name)).toBe(searchKey(typed));
});

test.each(['#खाना #गाना #茶', '登山・ジャズ・お茶', '“Earth, Wind & Fire”, jazz, tea'])(
  '%j is three too',
  (typed) => {
    expect(interests(typed)).toHaveLength(3);
  },
);
