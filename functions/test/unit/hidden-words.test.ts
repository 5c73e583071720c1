import { expect, test } from 'vitest';
import { holdsHiddenWord } from '../../src/shared/hidden-words';

test.each([
  ['Nice ASS!', 'ass', true],
  ['A class act', 'ass', false],
  ['A class act, you ass', 'ass', true],
  ['one  night\nstand', 'One night stand', true],
  ['ugl\u200by', 'ugly', true],
  ['Très naïve', 'naive', true],
  ['你真是个笨蛋啊', '笨蛋', true],
  ['hey🍆🍆', '🍆', true],
  ['abc', 'a.c', false],
])('%j with the word %j is hidden: %s', (text, word, isHidden) => {
  expect(holdsHiddenWord(text, [word])).toBe(isHidden);
});
