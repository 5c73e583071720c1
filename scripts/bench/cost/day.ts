/** What one member does on a day on which they visit. */
export const DAY = {
  feedPages: 5,
  /** Each asks whether another tab of the feed has anyone in it. */
  probes: 3,
  /** Half of them ask for each filter's impact. */
  counts: 10,
  passes: 35,
  likes: 15,
  /** Likes that make a match. The member receives as many likes as they send otherwise, and answers all. */
  matches: 1,
  /**
   * Each is typed, sent and read while both have the chat open. Nobody pauses for five seconds, and each
   * writes at least every 45. With `--slow-chat`, the messages are two minutes apart.
   */
  messages: 20,
  typingMs: 5000,
};

export const SHARE_WHO_VISIT = 0.3;
export const MINUTE_MS = 60_000;
