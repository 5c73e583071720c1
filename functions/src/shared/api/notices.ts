import type { Calls } from './call';

export const noticeCalls = {} as const satisfies Calls;
