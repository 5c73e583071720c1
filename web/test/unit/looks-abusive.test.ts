import { expect, test } from 'vitest';
import { looksAbusive } from '@/features/chat/compose/looks-abusive';

test.each([
  ['You are a stupid bitch', true],
  ['fuuuck off', true],
  ['ur a wh0re and everyone knows it', true],
  ['The weather is shit today. How are you?', false],
  ['Have you been to Scunthorpe or Essex?', false],
  ['Do you want a class in cocktails?', false],
  ['How do you feel about sex before marriage?', false],
])('%j is asked about: %s', (text, asks) => {
  expect(looksAbusive(text)).toBe(asks);
});
