type Start = { starts_at: string; time_zone: string };

/** In the reader's own zone, unless another is named. */
export const formatStartDay = ({ starts_at }: Start, timeZone?: string) =>
  new Date(starts_at).toLocaleDateString(undefined, {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    timeZone,
  });

const clockIn = (starts_at: string, timeZone?: string) =>
  new Date(starts_at).toLocaleTimeString(undefined, { timeStyle: 'short', timeZone });

/** On the reader's clock, and on the proposer's too where the two will differ on that day. */
export function formatStartTime(start: Start): string {
  const { starts_at, time_zone } = start;
  const own = clockIn(starts_at);
  try {
    const theirs = clockIn(starts_at, time_zone);
    const isSameDay = formatStartDay(start) === formatStartDay(start, time_zone);
    if (own === theirs && isSameDay) return own;
    const day = isSameDay ? '' : `${formatStartDay(start, time_zone)}, `;
    return `${own} your time (${day}${theirs} in ${time_zone.replace(/^.*\//, '').replaceAll('_', ' ')})`;
  } catch {
    // An older browser may not know a newer zone.
    return `${own} your time`;
  }
}
