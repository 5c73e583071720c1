// What stands between a seeker and a member, as a sum of the numbers here. 0 is a pass.
import { FILTER_NAMES } from '../../shared/filters';
import { recordOf } from '../../shared/records';

/** Each missed filter adds this, so one comparison tells how many a member misses. */
export const ONE_MISS = 1 << 16;

/** The seeker's own filters. When there is one miss, what lies below ONE_MISS says which. */
export const MISS = recordOf(FILTER_NAMES, (name) => ONE_MISS + FILTER_NAMES.indexOf(name) + 1);

/** The member's own choices keep them from this seeker. */
export const WITHHELD = 1 << 28;
/** In a timeout, or away too long. */
export const HIDDEN = 1 << 29;
export const NOT_SHOWN = WITHHELD | HIDDEN;
