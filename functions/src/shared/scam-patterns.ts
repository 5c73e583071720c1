// English patterns over `plainText`. None is a single word such as "money", which honest people use too.

const any = (...patterns: string[]) => `(?:${patterns.join('|')})`;
const whole = (pattern: string) => `(?<![a-z])${pattern}(?![a-z])`;
const phrase = (...patterns: string[]) => [new RegExp(whole(any(...patterns)))];
/** Within one sentence, a few words apart at most. */
const near = (first: string, second: string) => [
  new RegExp(`${whole(first)}[^.!?]{0,30}?${whole(second)}`),
];
/** Anywhere in the text, in any order. */
const together = (...parts: string[]) => parts.flatMap((part) => phrase(part));

/** It is found when all of its parts are. */
export type Pattern = RegExp[];

const YOU = any('you', 'u');
const YOUR = any('your', 'ur');
const AMOUNT = any(
  String.raw`[$€£] ?\d[\d,.]{0,12}k?`,
  String.raw`\d[\d,.]{0,12}k? ?(?:[$€£]|dollars|usd|euros?|eur|pounds|gbp|bucks|quid)`,
);
/** A figure that counts no time, distance or people. */
const FIGURE = String.raw`(?<![\d:.,])\d[\d,]{1,6}(?:\.\d\d)?(?![\d:%]|[.,]\d| ?(?:min|sec|hour|hr|day|week|month|year|yr|am|pm|km|mile|kg|people|th))`;
const PRICE = any(AMOUNT, FIGURE);
const CRYPTO = any('bitcoins?', 'btc', 'usdt', 'eth(?:ereum)?', 'crypto(?:currency)?');
const VOUCHER =
  '(?:gift|itunes|steam|google play|amazon|apple|razer|prepaid) ?(?:cards?|vouchers?)';
const PAYMENT_APP = any('paypal', 'venmo', 'cash ?app', 'zelle', 'revolut');
const MONEY = any('money', 'cash', 'funds', 'any amount', 'airtime', AMOUNT, CRYPTO, VOUCHER);
const COST = any(
  'rent',
  'bills?',
  'fees?',
  'visa',
  'debts?',
  'deposit',
  'charges?',
  'tax(?:es)?',
  'fare',
  'tuition',
  'fine',
  'loan',
  'duty',
);
const COULD_YOU = `(?:can|could|will|would|if) ${YOU} (?:please |pls |just |maybe |possibly |could |can )*`;
const ASKING = any(
  '(?:send|lend|loan|wire|transfer|give|pay|spare|spot|front) me',
  `${COULD_YOU}(?:send|lend|loan|wire|transfer|spare|help|assist|cover)`,
  `(?:please|pls|plz|kindly|just|need ${YOU} to) (?:send|wire|transfer)`,
  '(?:i|to) borrow',
  'i (?:urgently |really |just |only )?need',
);
const CRISIS = any(
  'hospital',
  'operation',
  'surgery',
  'medicine',
  'emergency',
  'funeral',
  'customs',
  'clearance',
  'inheritance',
  'lawyer',
  'commander',
  'frozen',
  'blocked',
  'stranded',
  'stuck',
  'robbed',
  'stolen',
  'evict\\w*',
  'landlord',
  'cut off',
  'shut off',
  'orphan\\w*',
);
const PLEA = any(
  `${COULD_YOU}(?:pay|send|help|assist|give|cover|lend|find it)`,
  'help me',
  'anything helps',
  `(?:pay|refund|repay) ${YOU}`,
  'pay (?:it )?back',
  'only (?:one|person) i',
  'hate to (?:even )?(?:ask|bring)',
  '(?:nobody|no one|who) else',
  'my dear',
  'my love',
  'to release',
  'must (?:pay|settle)',
);

export const ASKS_FOR_MONEY: Pattern[] = [
  near(ASKING, MONEY),
  near('(?:send|wire|transfer)', AMOUNT),
  phrase(
    `(?:send|lend|loan|spot|front|spare|borrow|wire|${PAYMENT_APP})(?: me)?(?: like| just| about)? ${FIGURE}(?! (?:pics|photos|songs|memes|messages))`,
  ),
  near('(?:buy|get|grab|send) me', any(VOUCHER, CRYPTO)),
  together(
    VOUCHER,
    `(?:send|text|type|give)(?: me)? (?:the|a (?:pic|photo|picture) of the) (?:codes?|numbers?|back)`,
  ),
  near(`${PAYMENT_APP} me`, any(MONEY, String.raw`\d+`)),
  near(`(?:help me (?:to )?|${COULD_YOU}(?:help )?|please |pls )(?:pay|cover|settle)`, COST),
  [...near('(?:pay|cover) my', COST), ...phrase(PAYMENT_APP, 'gets a date')],
  phrase(`${COULD_YOU}(?:buy me a (?:new )?(?:phone|laptop|ticket|flight)|top up my)`),
  together(CRISIS, any(MONEY, COST, FIGURE, 'pay'), PLEA),
  together(
    '(?:processing|clearance|release|customs|activation|withdrawal|verification|transfer) (?:fees?|charges?)',
    any(YOU, YOUR, 'must', 'needs?', 'fiancee?'),
  ),
  together(
    `if ${YOU} (?:really |truly )?(?:loved?|cared?|trust(?:ed)?)`,
    any(MONEY, 'pay', 'send'),
  ),
  phrase(
    `(?:loan|credit card|account) in ${YOUR} name`,
    'top me up',
    `anything ${YOU} can spare`,
    `${YOU} (?:ever )?take out a (?:small )?loan`,
    `(?:put|charge) (?:it|this) (?:on|to) ${YOUR} card`,
  ),
  phrase(
    `${PRICE} (?:short|would (?:help|get me|cover)|upfront)`,
    `(?:i'?m|i am) short(?: on)? (?:gas|rent|cash|money|${PRICE})`,
  ),
  together(PRICE, any('refundable', 'to (?:release|verify|unlock|unfreeze)')),
  near('need', VOUCHER),
  near(
    `if ${YOU} (?:could )?(?:buy|bought|get|got|pay for|paid for)`,
    '(?:me a (?:new )?(?:phone|laptop)|(?:the|my) (?:plane ticket|flight|visa))',
  ),
  together(
    any('parcel', 'package', 'courier', 'luggage', 'shipment'),
    any('customs', 'clearance'),
    any(MONEY, COST, 'pay(?:ment)?'),
    any(YOU, YOUR),
  ),
];

export const NAMES_A_WAY_TO_PAY: Pattern[] = [
  phrase('western union', 'moneygram', 'wire transfer', 'bitcoin (?:atm|machine)'),
  [/\bpaypal\.me\/|\bcash\.app\//],
  near(
    '(?:send|pay|transfer|wire)',
    `(?:via|by|through|with|on|to my) ${any(PAYMENT_APP, CRYPTO, VOUCHER)}`,
  ),
  near(`${COULD_YOU}[a-z]+`, `(?:on|via|to my) ${PAYMENT_APP}`),
  phrase(
    `(?:give|send) ${YOU} my ${PAYMENT_APP}`,
    `${PAYMENT_APP} (?:is )?in (?:my )?(?:bio|last pic|pics?)`,
  ),
  near('my', `${any(PAYMENT_APP, 'iban', `${CRYPTO} (?:wallet|address)`)}(?: is|:)`),
  near(
    YOUR,
    any(
      'bank(?:ing)? (?:details|login|info|password)',
      'card (?:number|details)',
      '(?:account|routing) number',
    ),
  ),
  near(
    any('payment', 'money', 'funds', 'check', 'cheque'),
    `(?:to|into|through) ${YOUR} (?:bank )?account`,
  ),
  [/\b(?:0x[0-9a-f]{40}|bc1[0-9a-z]{25,59})\b/],
];

const VENTURE = any(
  CRYPTO,
  'forex',
  'invest(?:ing|ments?)?',
  'trad(?:e|es|ing)',
  'mining',
  'staking',
  'presale',
  'binary options',
  'platform',
);

export const PROMOTES_AN_INVESTMENT: Pattern[] = [
  near(`(?:guaranteed?|(?:double|triple) ${YOUR})`, '(?:returns?|profits?|money|investment)'),
  together(
    VENTURE,
    any(
      `(?:teach|show|guide|walk|mentor) ${YOU}`,
      `help ${YOU} (?:to )?(?:invest|trade|start|earn|set up)`,
      'passive income',
      '\\d+% (?:daily|weekly|a day|a week)',
      `${YOU} should (?:invest|trade)`,
      'ask me how',
      'start with (?:just |only )?[$€£]?\\d+',
      `${YOUR} savings`,
      '\\d+x',
      'no risk',
      'risk.free',
      '(?:daily|weekly) (?:profits?|returns?)',
    ),
  ),
  together(
    `${YOUR} (?:profits?|earnings|winnings)`,
    any('withdraw\\w*', 'release', 'unlock'),
    any('pay', 'deposit', COST),
  ),
];

const FAN_SITE = any('[o0]nly ?f[a@]ns', 'fansly', 'fanvue', 'manyvids', 'loyalfans');
const WARES = any(
  'pics?',
  'pictures',
  'photos',
  'vids?',
  'videos?',
  'content',
  'nudes',
  'sets?',
  'page',
  'snap',
  'stuff',
  'shots',
  'shows?',
  'video (?:shows?|calls?)',
);
const RACY = any(
  `(?:spicy|spicier|exclusive|premium|private|vip|custom|feet|adult|explicit) ${WARES}`,
  'naught(?:y|ier)',
  'uncensored',
  'nsfw',
  'nudes',
  'lewds?',
  '18\\+',
  '🔞',
  'too hot for',
  'on cam',
  'girlfriend experience',
  'customs(?=,)',
  FAN_SITE,
);
const TRADE = any(
  'sub(?:s|scribe|scribers?|scription)?',
  'members(?:hip)?',
  'patrons',
  'lifetime',
  'discount',
  'free trial',
  '\\d+% off',
  'tips?',
  'tokens',
  'buy(?:ers)?',
  'unlock',
  'links?',
  'rates',
  'prices?',
  'menu',
  'patreon',
  'access',
  'cheaper',
  'for sale',
  'available',
  AMOUNT,
  `${FIGURE} (?:for|a|per)`,
  '\\d a minute',
);

export const PITCHES_PAID_CONTENT: Pattern[] = [
  near(any('my', 'subscribe', 'sub to', 'find me on', 'follow me on', 'more on'), FAN_SITE),
  [new RegExp(String.raw`\b${FAN_SITE} ?(?:\.com|[/:@])`)],
  phrase(
    '0nly ?f[a@]ns',
    'only ?f@ns',
    '(?:support|on|join|check out|sub to) my of',
    'tip me',
    'my (?:subscribers|subs|patrons)',
    'behind (?:the|a|my) paywall',
    'blue and white (?:site|one|app)',
    'members only at',
  ),
  near(
    any('selling', 'i sell', 'buy my', 'unlock my'),
    any('pics?', 'pictures', 'photos', 'vids?', 'videos', 'content', 'nudes'),
  ),
  together(RACY, TRADE),
  together(
    '(?:my|vip|fan) page',
    any('\\d+% off', 'unlock', 'discount', 'free trial', 'sub(?:scribe)?', AMOUNT),
  ),
  phrase(
    `(?:pics?|vids?|videos?|nudes|folder|customs?) (?:for|are|is) ${PRICE}`,
    `${PRICE} (?:for a|per) (?:pic|vid|video)`,
    `${PRICE} and it'?s yours`,
    `yours for ${PRICE}`,
  ),
  together('selling', any('pics', 'vids', 'nudes')),
  near(
    any('looking for', 'seeking', 'be (?:my|your)', 'need', 'want'),
    'sugar (?:daddy|baby|mommy|mama)',
  ),
  phrase(
    'weekly allowance',
    'pay per meet',
    'ppm',
    'ppv',
    'findom',
    'paypigs?',
    'my rates are',
    'dm (?:me )?for (?:my )?(?:rates|prices|menu)',
  ),
];

const MESSENGER = any(
  'wh?ats ?app?',
  'tele[ .]?gram',
  'green app',
  'sc',
  'signal',
  'snap(?:chat)?',
  'kik',
  'wechat',
  'viber',
  'skype',
  'g(?:oogle )?chat',
  'hangouts',
  'discord',
  'insta(?:gram)?',
  'ig',
  'messenger',
  'line (?:app|id)',
);

/** Someone who tells of a scam that was tried on them. */
export const HEARSAY = /\b(?:asked|wanted|told|tried to get) me (?:to|for)\b(?: [^ ,.!?]+){1,4}/g;

export const LEADS_TO_ANOTHER_APP: Pattern[] = [
  near(
    any(
      '(?:add|text|message|msg|dm|find|reach|contact|hit|look|write(?: to)?) me',
      'hmu',
      'add my',
      'i (?:mostly|only) use',
      "(?:let'?s|(?:can|shall|should) we) (?:talk|chat|move|continue|switch|take this)",
      '(?:move|switch) (?:this |over )?to',
      'download',
      `${YOU} (?:have|use|got)`,
      `(?:are|r) ${YOU} on`,
      `(?:what'?s|what is|give me|send me|send|drop) ${YOUR}`,
    ),
    MESSENGER,
  ),
  [
    new RegExp(
      String.raw`\b(?:my ${MESSENGER} is|${MESSENGER}(?::| @| me\b| id\b))|\b(?:wa|t)\.me/`,
    ),
  ],
  phrase(
    `(?:what'?s|what is|give me|send me|send|drop) (?:me )?${YOUR} (?:phone |cell |mobile )?(?:number|digits|email|id)`,
  ),
  near(
    '(?:text|call|message|write|email|reach) me',
    String.raw`(?:\+?\d[\d ()-]{6,20}|\w{1,40}@\w+)`,
  ),
  together(
    any(
      '(?:not|never|rarely|barely|hardly) (?:really |ever )?(?:on|check) (?:here|this app)',
      'deleting (?:my profile|this app)',
      'off (?:this|the) (?:site|app)',
    ),
    any(MESSENGER, 'text me', 'email'),
  ),
];

/** Not after "don't", "you won't" or "never", in the same clause. */
const UNDENIED = String.raw`(?<!(?:n'?t|\bnot|\bnever|\bno one|\bnobody)(?: [a-z']{1,15}){0,3} )`;
/** What no ordinary word looks like: @name, or a name with a digit, an underscore or a dot in it. */
const HANDLE = any(
  String.raw`@[\w.]{3,30}`,
  String.raw`[a-z]{2,30}(?:[_\d]|\.(?!com\b)(?=[a-z]{2,30}[_\d]))[\w.]{1,30}`,
);
const PHONE = String.raw`\+?\d(?:[ ()-]{0,2}\d){6,14}`;
/** Spelled out or with look-alikes, to get past a filter. */
const DISGUISED_APP = any(
  ...['whatsapp', 'telegram', 'snapchat', 'insta'].map((name) =>
    name
      .replace(/\B/g, '[ .*_-]?')
      .replaceAll('a', '[a@4]')
      .replaceAll('e', '[e3]')
      .replaceAll('i', '[i1!]'),
  ),
);
const PROFILE_APP = any(MESSENGER, DISGUISED_APP, 'facebook', 'fb', 'tg', '👻');

/**
 * On a profile, where there is nobody yet to agree on an app with. It takes an address or an
 * invitation, because people also name these apps as their job, their hobby or their pet hate.
 */
export const PROFILE_LEADS_ELSEWHERE: Pattern[] = [
  [
    /\b(?:wa\.me|t\.me|instagram\.com|snapchat\.com\/add|discord\.gg|signal\.me|line\.me|linktr\.ee)\/\S{1,40}/,
  ],
  phrase(
    `${PROFILE_APP}(?: (?:is|id|me|name|handle))?[^a-z0-9.!?,@+]{1,6}${any(HANDLE, PHONE)}`,
    `${HANDLE} on ${PROFILE_APP}`,
  ),
  together(PROFILE_APP, String.raw`(?:@[a-z][\w.]{2,30}|[a-z]{2,30}_\w{1,30})`),
  // An address that needs no app's name: a handle, an email address or an international number.
  [
    /(?<!\w)@[a-z]{2,30}(?:[_\d]|\.[a-z])[\w.]{0,30}|\w{1,40}@\w{2,30}\.[a-z]{2,10}\b|\+\d(?:[ ()-]{0,2}\d){8,14}/,
  ],
  // A label and one word, which is all of its line.
  [
    new RegExp(
      String.raw`(?:^|[^a-z ] ?|\bmy )${PROFILE_APP} ?: ?(?!(?:no|nope|none|never|nah|deleted|overrated|private|ask)\b)[a-z.]{4,30} ?(?:$|[^a-z ,'])`,
    ),
  ],
  phrase(
    `${UNDENIED}(?:(?:add|text|message|msg|dm|follow|find|reach|contact|write(?: to)?) me|(?:hit|look) me up|hmu)(?: (?:up|over|directly|direct|instead))? (?:on|at|via|in) (?:my )?${PROFILE_APP}`,
    `${UNDENIED}(?:add|follow|dm|message|drop|send(?: me)?) (?:my|${YOUR}) ${PROFILE_APP}(?! (?:memes|reels|posts|recipes))`,
    `${UNDENIED}(?:let'?s|let us|we can) (?:talk|chat|move|continue|switch) (?:on|to|via) ${PROFILE_APP}`,
    `${UNDENIED}(?:(?:only|mostly) (?:reply|answer|respond|chat|talk)|more active|(?:reply|answer|respond) (?:faster|quicker|more)|easier to reach|same (?:user ?)?name) (?:on|via) ${PROFILE_APP}`,
    `${PROFILE_APP} (?:is )?in (?:my |the )?(?:bio|(?:[a-z0-9]{1,8} )?(?:pic|photo|picture)s?)`,
  ),
  near(
    '(?:text|call|message|write(?: to)?|e-?mail|reach|contact) me',
    any(PHONE, String.raw`[\w.]{1,40}@\w{1,40}`),
  ),
  together(
    any(
      "(?:not|never|rarely|barely|hardly|don'?t) (?:really |ever |often )?(?:on|check|use) (?:here|this app|this site)",
      "(?:can'?t|cannot|never|don'?t) see (?:my )?likes",
    ),
    `${UNDENIED}${any(PROFILE_APP, 'text me')}`,
  ),
];
