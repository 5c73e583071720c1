export const ADMISSIONS = ['open', 'invite', 'waitlist'] as const;

/** What admins set in the console. It applies on top of the community's way of admission. */
export const SIGN_UP_MODES = ['open', 'review', 'paused'] as const;
export type SignUpMode = (typeof SIGN_UP_MODES)[number];
export const BLOCKED_DOMAINS = 1000;

export const EVENT_CODE = { label: 80, uses: 1000, days: 365 } as const;

/** A batch is chosen among the `among` who have waited longest. */
export const BATCH = { size: 200, among: 1000, toMeet: { default: 3, max: 20 } } as const;
