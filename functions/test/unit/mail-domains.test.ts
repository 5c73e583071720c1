import { expect, test } from 'vitest';
import { normalizeEmail } from '../../src/shared/email';
import { domainFrom, isAtAny, splitDomains } from '../../src/shared/mail-domains';

const read = (pasted: string) => splitDomains(pasted).map(domainFrom);

test.each([
  ' Spam.Example. ',
  '@spam.example',
  '*.spam.example',
  '.spam.example',
  '*@spam.example',
  'ann+1@SPAM.example',
  '"Lee, Ann" <ann@spam.example>',
  'Ann Lee <ann@spam.example>',
  'mailto:ann@spam.example?subject=Hi',
  'https://www.spam.example:8443/inbox?to=ann@other.example',
  'spam.example/',
  'spam[.]example',
  '“spam.example”',
  '["spam.example"]',
  '- spam.example # since Monday',
  '1. spam.example',
  'ｓｐａｍ。example\u200b',
])('%s stands for its domain', (pasted) => {
  expect(read(pasted)).toEqual(['spam.example']);
});

test('a list may be parted by lines, commas, semicolons or spaces', () => {
  expect(read('# Throwaway\r\na.test, b.test;c.test\td.test，e.test\n\n')).toEqual(
    ['a', 'b', 'c', 'd', 'e'].map((name) => `${name}.test`),
  );
});

test.each(['com', '*.com', 'gmail', 'a..example', 'spam*.example', '10.0.0.1', 'ann@'])(
  '%s is no domain',
  (pasted) => expect(read(pasted)).toEqual([undefined]),
);

test('a domain covers its subdomains and its other spellings, but no name that only ends alike', () => {
  const blocked = ['BÜCHER.example', 'почта.рф'].map((typed) => domainFrom(typed)!);
  const isBlocked = (email: string) => isAtAny(normalizeEmail(email), blocked);
  const covered = [
    'a@bücher.example',
    'a@m.xn--bcher-kva.example',
    'a@bu\u0308cher.example',
    'a@Почта.рф',
  ];
  expect(covered.filter(isBlocked)).toEqual(covered);
  expect(
    ['a@bucher.example', 'a@mxn--bcher-kva.example', 'a@bücher.example.org'].filter(isBlocked),
  ).toEqual([]);
  expect(blocked.map(domainFrom)).toEqual(blocked);
});
