// Signs of a scam in what a member writes. They only raise a flag or a caution, so a false alarm
// costs a look. Each still needs more than a word such as "money", which honest people use too.
import { plainText } from './text';

const any = (...patterns: string[]) => `(?:${patterns.join('|')})`;
/** Within one sentence, a few words apart at most. */
const near = (first: string, second: string) =>
  new RegExp(String.raw`\b${first}\b[^.!?]{0,30}?(?<![a-z])${second}(?![a-z])`);

const AMOUNT = any(
  String.raw`[$€£] ?\d[\d,.]*k?`,
  String.raw`\d[\d,.]*k? ?(?:[$€£]|dollars|usd|euros?|eur|pounds|gbp|bucks|quid)`,
);
const CRYPTO = any('bitcoins?', 'btc', 'usdt', 'ethereum', 'crypto(?:currency)?');
const VOUCHER = '(?:gift|itunes|steam|google play|amazon|apple) ?cards?';
const PAYMENT_APP = any('paypal', 'venmo', 'cash ?app', 'zelle', 'revolut');
const MONEY = any('money', 'cash', 'funds', AMOUNT, CRYPTO, VOUCHER);
const ASKING = any(
  '(?:send|lend|loan|wire|transfer|give|pay|spare) me',
  '(?:can|could|will|would) (?:you|u) (?:please |pls |just )?(?:send|lend|loan|wire|transfer|spare)',
  '(?:please|pls|kindly|just|need you to) (?:send|wire|transfer)',
  '(?:i|to) borrow',
  'i (?:urgently |really |just )?need',
);

const FAN_SITE = any('only ?fans', '0nly ?fans', 'fansly', 'fanvue', 'manyvids', 'loyalfans');
const WARES = any('pics?', 'pictures', 'photos', 'vids?', 'videos', 'content', 'nudes');
const MESSENGER = any(
  'whats ?app',
  'telegram',
  'signal',
  'snap(?:chat)?',
  'kik',
  'wechat',
  'viber',
  'skype',
  'google chat',
  'hangouts',
  'discord',
  'insta(?:gram)?',
  'ig',
);

export const CAUTIONS = ['money', 'paid_content', 'other_app'] as const;
export type Caution = (typeof CAUTIONS)[number];

/** Each description completes "A message …". */
const SIGNS: [caution: Caution, description: string, patterns: RegExp[]][] = [
  [
    'money',
    'asks for money',
    [
      near(ASKING, MONEY),
      near('(?:send|wire|transfer)', AMOUNT),
      near('(?:buy|get) me', any(VOUCHER, CRYPTO)),
      near(`${PAYMENT_APP} me`, any(MONEY, String.raw`\d+`)),
      near(
        '(?:help me|can you|could you|please) (?:to )?(?:pay|cover)',
        '(?:rent|bills?|fees?|visa|debts?)',
      ),
    ],
  ],
  [
    'money',
    'names a way to pay',
    [
      /\b(?:western union|moneygram|wire transfer)\b|\bpaypal\.me\/|\bcash\.app\//,
      near(
        '(?:send|pay|transfer|wire)',
        `(?:via|by|through|with|on|to my) ${any(PAYMENT_APP, CRYPTO, VOUCHER)}`,
      ),
      near('my', `${any(PAYMENT_APP, 'iban', `${CRYPTO} (?:wallet|address)`)}(?: is|:)`),
      near('your', '(?:bank details|card number|card details|bank account number)'),
      /\b(?:0x[0-9a-f]{40}|bc1[0-9a-z]{25,59})\b/,
    ],
  ],
  [
    'money',
    'promotes an investment',
    [
      near('(?:guaranteed?|double your|triple your)', '(?:returns?|profits?|money|investment)'),
      near(
        '(?:teach you|show you|help you|you should)',
        `(?:invest|trade|trading) (?:in )?${any(CRYPTO, 'forex')}`,
      ),
    ],
  ],
  [
    'paid_content',
    'pitches paid content or company',
    [
      near(any('my', 'subscribe', 'sub to', 'find me on', 'follow me on', 'more on'), FAN_SITE),
      new RegExp(String.raw`\b${FAN_SITE} ?(?:\.com|[/:@]|link)`),
      near(any('selling', 'i sell', 'buy my', 'unlock my'), WARES),
      near(
        any('exclusive', 'spicy', 'premium', 'custom', 'uncensored'),
        `${WARES} (?:for|at|on|in|available)`,
      ),
      near(
        any('looking for', 'seeking', 'be (?:my|your)', 'need', 'want'),
        'sugar (?:daddy|baby|mommy|mama)',
      ),
      /\b(?:weekly allowance|pay per meet|ppm|findom|paypigs?|my rates are|dm (?:me )?for (?:my )?(?:rates|prices|menu))\b/,
    ],
  ],
];

/** Honest people ask this too, so it gets a caution early in a chat, and never a flag. */
const TO_ANOTHER_APP = [
  near(
    any(
      '(?:add|text|message|msg|dm|find|reach|contact|hit|write(?: to)?) me',
      'hmu',
      "let'?s (?:talk|chat|move|continue|switch)",
      '(?:can|shall|should) we (?:talk|chat|move|continue|switch)',
      '(?:move|switch) (?:this |over )?to',
      'download',
      '(?:do )?(?:you|u) (?:have|use|got)',
      '(?:are|r) (?:you|u) on',
      "(?:what'?s|what is|give me|send me|drop) (?:your|ur)",
    ),
    MESSENGER,
  ),
  new RegExp(String.raw`\bmy ${MESSENGER}(?: is|:| @)|\b(?:wa|t)\.me/`),
  /\b(?:what'?s|what is|give me|send me|drop) (?:me )?(?:your|ur) (?:phone |cell |mobile )?number\b/,
  near('(?:text|call|message|whatsapp) me', String.raw`\+?\d[\d ()-]{6,}`),
];

/** How many messages count as the start of a chat. */
export const FIRST_MESSAGES = 10;

export interface Sign {
  caution: Caution;
  /** It never quotes the text, because the queue shows it. */
  description: string;
  /** The words that gave it away. */
  found: string;
}

export function scamSign(content: string): Sign | null {
  const text = plainText(content);
  for (const [caution, description, patterns] of SIGNS) {
    const found = patterns.map((each) => each.exec(text)?.[0]).find(Boolean);
    if (found) return { caution, description, found };
  }
  return null;
}

export function cautionFor({ content, seq }: { content: string; seq: number }): Caution | null {
  const movesEarly =
    seq <= FIRST_MESSAGES && TO_ANOTHER_APP.some((each) => each.test(plainText(content)));
  return scamSign(content)?.caution ?? (movesEarly ? 'other_app' : null);
}

/** Everybody says "Hi, how was your weekend?" to everybody. */
const SHORTEST_SCRIPT = 30;

/** What stays the same when a text is pasted again, or null when it is too short to tell. */
export function scriptOf(content: string): string | null {
  const letters = plainText(content).replace(/[^\p{L}\p{N}]/gu, '');
  return letters.length < SHORTEST_SCRIPT ? null : letters;
}
