import type { Commands, Jobs } from '../platform/operations';

export const moderationJobs: Jobs = {};
export const moderationCommands: Commands = {};
