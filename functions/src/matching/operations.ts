import type { Commands, Jobs } from '../platform/operations';

export const matchingJobs: Jobs = {};
export const matchingCommands: Commands = {};
