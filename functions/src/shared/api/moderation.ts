import type { Calls } from './call';

export const moderationCalls = {} as const satisfies Calls;
