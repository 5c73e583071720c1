import { utcDay } from './age';
import { DAY_MS } from './limits';

export const ACTIVITIES = ['today', 'this_week', 'this_month'] as const;
export type Activity = (typeof ACTIVITIES)[number];

/** Someone whose last visit is longer ago leaves the feeds and counts. */
export const AWAY_AFTER_DAYS = 90;

/** Days since 1970, in UTC. */
export const epochDay = (time: Date) => Math.floor(time.getTime() / DAY_MS);

export const dateOfDay = (day: number | null) =>
  day === null ? null : utcDay(new Date(day * DAY_MS));

/** All that anyone else learns of a member's visits, on a card, by a filter or from the order. */
export function activityAfter(daysAway: number): Activity | null {
  if (daysAway <= 0) return 'today';
  if (daysAway <= 7) return 'this_week';
  return daysAway <= 30 ? 'this_month' : null;
}

export const isThisWeek = (activity: Activity | null) =>
  activity === 'today' || activity === 'this_week';
