/** Scheduled work, by name. Each job is safe to run at any time, and twice at once. */
export type Jobs = Record<string, (now: Date) => Promise<unknown>>;

/** Operator commands, by name. Each prints its result, and throws to fail. */
export type Commands = Record<string, (args: string[]) => Promise<void>>;
