import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cautionFor, profileSign, scamSign, scriptOf } from '../../../src/shared/scam-signs';

test.each([
  'Can you send me $200? I am stuck at the airport',
  'please wire 500 euros today',
  'I urgently need money for my mother’s operation',
  'Could you lend me some cash until Friday',
  'Buy me a Steam gift card babe',
  'venmo me 50',
  'Could you help me pay my rent?',
  'Use Western Union, it is fastest',
  'you can pay via PayPal',
  'My bitcoin wallet is below',
  'What are your bank details?',
  `0x${'ab12'.repeat(10)}`,
  'My uncle gets guaranteed returns',
  'I can teach you to trade crypto',
  'ＳＥＮＤ ＭＥ mo\u200bney',
])('flags %j', (text) => {
  expect(scamSign(text)).not.toBeNull();
});

test.each([
  'Send me a photo of your dog!',
  'I work at a bank, money is boring to me',
  'The tickets were £40, my treat',
  'Can you send me the address? I have cash for the cab',
  'I need a cashmere jumper in this weather',
  'I got a gift card for my birthday, so coffee is on me',
  'I lost 5 pounds hiking in Peru',
  'Give me a minute, I am parking',
  'My ex would not stop talking about crypto',
])('lets %j pass', (text) => {
  expect(scamSign(text)).toBeNull();
});

test.each([
  'Add me on WhatsApp',
  'Nurse, dog person. IG: @jess_k92',
  'Hiking and ramen\nsnap: jessica\nSwipe right!',
  'telegram 👉 lena_2001',
  'WhatsApp +44 7700 900123',
  '@tom.lifts on insta',
  't.me/lena',
  'message me on wh@ts.app',
  'More active on IG',
  'jess@example.com',
  'Text me on 555 010 0199',
  'I am never on here, Telegram is better',
  'Not here much, so add me on snap',
])('on a profile, %j leads to another app', (text) => {
  expect(profileSign(text)?.caution).toBe('other_app');
});

test.each([
  'I work at Instagram, and no, I cannot get your account back',
  'You won’t find me on Instagram',
  'Please don’t message me on Facebook',
  'My Instagram is mostly my dog',
  'Instagram: overrated',
  'Engineer @Google',
  'Instant coffee is a crime',
  'Former bike messenger: fast, and always hungry',
  'Find me in the mountains with no signal',
  'Find me on a trail, far from Instagram',
  'Our family WhatsApp has 300 unread messages',
  'I quit Snapchat in 2019 and never looked back',
  'I run a Discord for D&D players',
  'Send me your Instagram reels and I will watch them all',
  'Moved here from Charleston, SC. 29, teacher',
  'Signal processing PhD, 2016-2021',
  'Call me old-fashioned, but I like letters',
  'Not on here much, and I don’t have Instagram either',
])('on a profile, %j passes', (text) => {
  expect(profileSign(text)).toBeNull();
});

test('a pasted text is the same whatever its case, spacing and punctuation', () => {
  const script = scriptOf('Hello dear, I am a surgeon working overseas.');
  expect(script).not.toBeNull();
  expect(scriptOf('hello  DEAR i am a surgeon working overseas 🌹')).toBe(script);
  expect(scriptOf('Hello dear, I am a teacher working overseas.')).not.toBe(script);
  expect(scriptOf('Hi, how was your weekend?')).toBeNull();
});

/** How many lines of each label the screen gets wrong, as the start of a chat or on a profile. */
function errorsIn(name: string) {
  const errors = { honest: 0, money: 0, paid_content: 0, other_app: 0 };
  const rows = readFileSync(`functions/test/fixtures/scam-lines/${name}.tsv`, 'utf8')
    .trim()
    .split('\n');
  for (const [label, where, content] of rows.slice(1).map((row) => row.split('\t'))) {
    const isCaught = Boolean(
      where === 'chat' ? cautionFor({ content, seq: 1 }) : profileSign(content),
    );
    if (isCaught === (label === 'honest')) errors[label]++;
  }
  return errors;
}

test('the screen makes the errors that the manual reports, on lines that it was not tuned on', () => {
  expect(errorsIn('unseen')).toEqual({ honest: 2, money: 14, paid_content: 10, other_app: 7 });
  expect(errorsIn('tuning')).toEqual({ honest: 0, money: 5, paid_content: 7, other_app: 3 });
});
