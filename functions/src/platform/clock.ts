/** Read once per request or job; everything else is handed the time. */
export const clock = { now: () => new Date() };
