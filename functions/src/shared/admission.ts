export const ADMISSIONS = ['open', 'invite', 'waitlist'] as const;

export const EVENT_CODE = { label: 80, uses: 1000, days: 365 } as const;

/** A batch is chosen among the `among` who have waited longest. */
export const BATCH = { size: 200, among: 1000, toMeet: { default: 3, max: 20 } } as const;
