import { adminCalls } from './admin';
import { staffCalls } from './staff';
import { standingCalls } from './standing';

export const moderationCalls = { ...standingCalls, ...staffCalls, ...adminCalls };
