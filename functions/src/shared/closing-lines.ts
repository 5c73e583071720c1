/** What a member may say as they end a match. Only these, so that a last word cannot be a cruel one. */
export const CLOSING_LINES = {
  'no-spark': 'It was good to talk. I didn’t feel the spark I’m looking for, and I wish you well.',
  'met-someone': 'I’ve met someone and want to see where it goes. Thank you, and good luck.',
  'different-things': 'I think we’re looking for different things. I hope you find yours.',
  'taking-a-break': 'I’m taking a break from dating. It’s nothing you said. Take care.',
} as const;
export type ClosingLineId = keyof typeof CLOSING_LINES;
