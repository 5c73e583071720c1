// Signs of a scam in what a member writes. They only raise a flag or a caution, so a false alarm
// costs a look.
import {
  ASKS_FOR_MONEY,
  HEARSAY,
  LEADS_TO_ANOTHER_APP,
  NAMES_A_WAY_TO_PAY,
  type Pattern,
  PITCHES_PAID_CONTENT,
  PROFILE_LEADS_ELSEWHERE,
  PROMOTES_AN_INVESTMENT,
} from './scam-patterns';
import { plainText } from './text';

export const CAUTIONS = ['money', 'paid_content', 'other_app'] as const;
export type Caution = (typeof CAUTIONS)[number];

/** Each description completes "A message …". */
const SIGNS: [caution: Caution, description: string, patterns: Pattern[]][] = [
  ['money', 'asks for money', ASKS_FOR_MONEY],
  ['money', 'names a way to pay', NAMES_A_WAY_TO_PAY],
  ['money', 'promotes an investment', PROMOTES_AN_INVESTMENT],
  ['paid_content', 'pitches paid content or company', PITCHES_PAID_CONTENT],
];

function find(patterns: Pattern[], text: string): string | undefined {
  const parts = patterns.find((pattern) => pattern.every((part) => part.test(text)));
  return parts?.map((part) => part.exec(text)?.[0]).join(' ');
}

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
  const text = plainText(content).replace(HEARSAY, '');
  for (const [caution, description, patterns] of SIGNS) {
    const found = find(patterns, text);
    if (found) return { caution, description, found };
  }
  return null;
}

/** The signs of a chat, and also a way to another app, since a profile offers that to every stranger. */
export function profileSign(content: string): Sign | null {
  // Line by line, because folding a text joins its lines.
  const texts = [content, ...content.split('\n')].map(plainText);
  const found = texts.map((text) => find(PROFILE_LEADS_ELSEWHERE, text)).find(Boolean);
  const leadsAway: Sign | null = found
    ? { caution: 'other_app', description: 'leads to another app', found }
    : null;
  return scamSign(content) ?? leadsAway;
}

/** Honest people ask to move to another app too, so that gets a caution early on, and never a flag. */
export function cautionFor({ content, seq }: { content: string; seq: number }): Caution | null {
  const movesEarly = seq <= FIRST_MESSAGES && find(LEADS_TO_ANOTHER_APP, plainText(content));
  return scamSign(content)?.caution ?? (movesEarly ? 'other_app' : null);
}

/** Everybody says "Hi, how was your weekend?" to everybody. */
const SHORTEST_SCRIPT = 30;

/** What stays the same when a text is pasted again, or null when it is too short to tell. */
export function scriptOf(content: string): string | null {
  const letters = plainText(content).replace(/[^\p{L}\p{N}]/gu, '');
  return letters.length < SHORTEST_SCRIPT ? null : letters;
}
