import { msg } from './i18n/translate';

const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export const MEGABYTE = 1024 * 1024;

export const AGE = { min: 18, filterMax: 99, max: 120 } as const;
export const HEIGHT_CM = { min: 1, max: 500 } as const;
export const SLIDER = { min: 0, max: 100, default: 50 } as const;
export const SCALE = { min: 1, max: 5 } as const;
/** Half the earth's circumference: nobody is farther away. */
export const RADIUS_MAX_KM = 20_040;

/** In characters as people see them: an emoji with its modifiers is one. */
export const TEXT_LENGTH = {
  displayName: 50,
  bio: 500,
  message: 2000,
  reason: 2000,
  listEntry: 50,
  work: 80,
  pronouns: 30,
  genderWords: 30,
  promptAnswer: 250,
  likeComment: 250,
  caption: 120,
  datePlace: 120,
  dateNote: 250,
  hiddenWord: 50,
} as const;
/** The longest emoji has ten. Without a ceiling, a letter under thousands of accents counts as one. */
export const CODE_POINTS_PER_CHARACTER = 32;
export const EMAIL_LENGTH = 254;
export const LIST_ENTRIES = 30;
export const PROMPTS_PER_PROFILE = 3;
export const LANGUAGES_PER_PROFILE = 6;

export const HIDDEN_WORDS = 200;
export const AVOIDED_ADDRESSES = 500;

export const PASSKEYS = { max: 10, challengeMs: 10 * MINUTE_MS } as const;

export const VOICE = { seconds: 120, bytes: 4 * MEGABYTE, waveformBars: 40 } as const;
/** How long a report can still show staff what was unsent. */
export const UNSENT_KEPT_MS = 30 * DAY_MS;
export const DATES = {
  daysAhead: 90,
  otherTimes: 2,
  /** Nobody is asked for an end, so a date counts as over this long after its start. */
  lastsMs: 6 * HOUR_MS,
  /** From the date's start. */
  sharedForMs: 2 * DAY_MS,
  /** From the morning after. */
  askedForMs: 14 * DAY_MS,
} as const;

export const BODY_BYTES = 64 * 1024;
/** A character can take over a hundred bytes, and a message is stored five times over. */
export const MESSAGE_BYTES = 16 * 1024;

export const MEDIA = {
  items: 9,
  bytes: 30 * MEGABYTE,
  pixels: 100_000_000,
  sidePixels: 32_768,
  /** What a photo may take in memory once decoded: all its pixels, with four 8-bit channels. */
  decodedBytes: 400_000_000,
  videoSeconds: 60,
} as const;

export const PAGE_SIZE = {
  feed: { default: 10, max: 50 },
  messages: { default: 100, max: 200 },
  conversations: { max: 200 },
  adminUsers: { default: 100, max: 500 },
} as const;

export const PASSES_AT_ONCE = 50;

export const SIGN_IN_CODE = { digits: 8, tries: 5 } as const;
export const LINK_LIFETIME_MS = {
  signIn: 15 * MINUTE_MS,
  invite: 7 * DAY_MS,
  move: 15 * MINUTE_MS,
  undo: 7 * DAY_MS,
  /** It comes days after it was asked for, when nobody is watching the inbox. */
  recovery: 7 * DAY_MS,
} as const;

/** What Hosting passes on, with room to spare. A larger export comes only as an archive. */
export const EXPORT_JSON_BYTES = 30 * MEGABYTE;
export const ARCHIVE_LIFETIME_MS = 15 * MINUTE_MS;

/** How long after their own message a member counts as having its chat on screen, if they said so. */
export const LIVE_EXCHANGE_MS = MINUTE_MS;

/** As firestore.rules has them. */
export const TYPING_MARKERS = { perStep: 10, daily: 500 };

export interface Limit {
  max: number;
  /** The message that states the limit, given `max`. */
  stated: string;
}

export interface Rate extends Limit {
  windowMs: number;
  /** A second limit, over any 24 hours, which bounds what one member can cost. */
  daily?: Limit;
  /** Counted in each instance's memory, where a stored counter would cost more than the call. */
  perInstance?: true;
}

export const RATES = {
  linksPerAddress: {
    max: 5,
    windowMs: LINK_LIFETIME_MS.signIn,
    stated: msg(
      'We have already emailed you a link that still works. Please open the newest one. The limit is {max, plural, other {# sign-in links}} per address in 15 minutes.',
    ),
  },
  linksPerMailbox: {
    max: 5,
    windowMs: 15 * MINUTE_MS,
    stated: msg(
      'The limit is {max, plural, one {# sign-in link} other {# sign-in links}} per inbox in 15 minutes.',
    ),
  },
  linksPerIp: {
    max: 30,
    windowMs: HOUR_MS,
    stated: msg(
      'The limit is {max, plural, other {{max} sign-in links}} an hour from the same network.',
    ),
  },
  linksOverall: {
    max: 2000,
    windowMs: HOUR_MS,
    stated: msg('The limit is {max, plural, other {{max} sign-in links}} for the site in an hour.'),
  },
  messages: {
    max: 60,
    windowMs: MINUTE_MS,
    stated: msg('The limit is {max, plural, one {# message} other {# messages}} a minute.'),
    daily: {
      max: 1000,
      stated: msg('The limit is {max, plural, one {# message} other {# messages}} a day.'),
    },
  },
  chatChanges: {
    max: 120,
    windowMs: MINUTE_MS,
    stated: msg(
      'The limit is {max, plural, one {# change} other {# changes}} to chats and dates a minute.',
    ),
    daily: {
      max: 1000,
      stated: msg(
        'The limit is {max, plural, one {# change} other {# changes}} to chats and dates a day.',
      ),
    },
  },
  decisions: {
    max: 120,
    windowMs: MINUTE_MS,
    stated: msg(
      'The limit is {max, plural, one {# like or pass} other {# likes and passes}} a minute.',
    ),
    daily: {
      max: 1000,
      stated: msg(
        'The limit is {max, plural, one {# like or pass} other {# likes and passes}} a day.',
      ),
    },
  },
  /** Only while the account is younger than the window. */
  firstLikes: {
    max: 100,
    windowMs: 2 * DAY_MS,
    stated: msg(
      'The limit is {max, plural, one {# like} other {# likes}} in an account’s first two days.',
    ),
  },
  saves: {
    max: 120,
    windowMs: MINUTE_MS,
    stated: msg(
      'The limit is {max, plural, one {# profile save} other {# profile saves}} a minute.',
    ),
    daily: {
      max: 1000,
      stated: msg(
        'The limit is {max, plural, one {# save} other {# saves}} of your profile and settings a day.',
      ),
    },
  },
  exports: {
    max: 10,
    windowMs: HOUR_MS,
    stated: msg('The limit is {max, plural, one {# export} other {# exports}} an hour.'),
  },
  uploads: {
    max: 100,
    windowMs: HOUR_MS,
    stated: msg('The limit is {max, plural, one {# upload} other {# uploads}} an hour.'),
    daily: {
      max: 200,
      stated: msg('The limit is {max, plural, one {# upload} other {# uploads}} a day.'),
    },
  },
  blocks: {
    max: 200,
    windowMs: DAY_MS,
    stated: msg(
      'The limit is {max, plural, one {# block or unblock} other {# blocks and unblocks}} a day.',
    ),
  },
  rsvps: {
    max: 20,
    windowMs: DAY_MS,
    stated: msg('The limit is {max, plural, other {# sign-ups}} for events a day.'),
  },
  reports: {
    max: 20,
    windowMs: DAY_MS,
    stated: msg('The limit is {max, plural, one {# report} other {# reports}} a day.'),
  },
  /** Right or wrong, since it bounds guesses at an event's code. */
  checkIns: {
    max: 10,
    windowMs: 10 * MINUTE_MS,
    stated: msg(
      'The limit is {max, plural, other {# tries}} to check in within 10 minutes. The host can also check you in.',
    ),
    daily: {
      max: 50,
      stated: msg(
        'The limit is {max, plural, other {# tries}} to check in a day. The host can also check you in.',
      ),
    },
  },
  verificationRequests: {
    max: 10,
    windowMs: DAY_MS,
    stated: msg(
      'The limit is {max, plural, one {# request} other {# requests}} for verification a day.',
    ),
  },
  moves: {
    max: 5,
    windowMs: DAY_MS,
    stated: msg('The limit is {max, plural, other {# requests}} a day to change your address.'),
  },
  /** Tests count too. */
  announcements: {
    max: 50,
    windowMs: DAY_MS,
    stated: msg('The limit is {max} announcements and tests a day.'),
  },
  newPasskeys: {
    max: 20,
    windowMs: DAY_MS,
    stated: msg('The limit is {max} new passkeys a day.'),
  },
  passkeySignIns: {
    max: 50,
    windowMs: DAY_MS,
    stated: msg(
      'The limit is {max} sign-ins with a passkey a day. You can still sign in by email.',
    ),
  },
  complaintsPerAddress: {
    max: 5,
    windowMs: DAY_MS,
    stated: msg('The limit is {max, plural, other {# complaints}} a day from the same inbox.'),
  },
  complaintsPerIp: {
    max: 10,
    windowMs: HOUR_MS,
    stated: msg('The limit is {max, plural, other {# complaints}} an hour from the same network.'),
  },
  complaintsOverall: {
    max: 100,
    windowMs: HOUR_MS,
    stated: msg('The limit is {max, plural, other {# complaints}} for the site in an hour.'),
  },
  counts: {
    max: 240,
    windowMs: MINUTE_MS,
    stated: msg(
      'The limit is {max, plural, one {# dating circle update} other {# dating circle updates}} a minute.',
    ),
    perInstance: true,
  },
  reads: {
    max: 240,
    windowMs: MINUTE_MS,
    stated: msg(
      'The limit is {max, plural, one {# feed or profile view} other {# feed or profile views}} a minute.',
    ),
    perInstance: true,
  },
  /** One list can take hundreds of reads. */
  guestLists: {
    max: 20,
    windowMs: MINUTE_MS,
    stated: msg('The limit is {max, plural, other {# views}} of a guest list a minute.'),
    perInstance: true,
  },
  /** Each looks at the feeds of up to 200 members. */
  communityHealth: {
    max: 10,
    windowMs: MINUTE_MS,
    stated: msg('The limit is {max, plural, one {# request} other {# requests}} a minute.'),
    perInstance: true,
  },
  files: {
    max: 120,
    windowMs: MINUTE_MS,
    stated: msg('The limit is {max, plural, one {# download} other {# downloads}} a minute.'),
    perInstance: true,
  },
  /** For a call that writes nothing, or only once for something else that has a limit. */
  requests: {
    max: 1200,
    windowMs: MINUTE_MS,
    stated: msg('The limit is {max, plural, one {# request} other {# requests}} a minute.'),
    perInstance: true,
  },
} as const satisfies Record<string, Rate>;
export type RateKey = keyof typeof RATES;

/** In megabytes: a member's uploads, and the copies that their reports keep, over any 24 hours. */
export const DAILY_FILES: Limit = {
  max: 200,
  stated: msg('The limit is {max} MB of photos, videos and voice notes a day.'),
};
