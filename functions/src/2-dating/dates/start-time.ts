import { DateTime, IANAZone } from 'luxon';
import { invalid } from '../../platform/errors';
import { t } from '../../shared/i18n/translate';
import { DATES, DAY_MS } from '../../shared/limits';

const ISO_TIME = /^(\d{4}-\d\d-\d\dT\d\d:\d\d)[\d:.]*(Z|[+-][\d:]+)?$/;

/** An instant, or a time on that zone's clocks. Of an hour that comes twice, the first is meant. */
export function parseStart(text: string, timeZone: string): DateTime<true> {
  if (!IANAZone.isValidZone(timeZone)) {
    throw invalid({ time_zone: t('Give the time zone by its IANA name, such as Europe/Lisbon.') });
  }
  const written = text.replace(' ', 'T').toUpperCase();
  const [, onTheClock, offset] = ISO_TIME.exec(written) ?? [];
  const start = DateTime.fromISO(written, { zone: timeZone });
  if (!onTheClock || !start.isValid) {
    throw invalid({ starts_at: t('Give the day and the time, such as 2030-06-14T19:30.') });
  }
  if (offset) return start;
  if (!start.toISO().startsWith(onTheClock)) {
    throw invalid({ starts_at: t('The clocks skip that time on that day. Choose another.') });
  }
  return DateTime.min(start, ...start.getPossibleOffsets());
}

export function requireAhead(start: DateTime<true>, now: Date): void {
  const ahead = start.toMillis() - now.getTime();
  if (ahead <= 0) throw invalid({ starts_at: t('That time has passed. Choose a later one.') });
  if (ahead > DATES.daysAhead * DAY_MS) {
    throw invalid({
      starts_at: t('The limit for a date is {days, plural, one {# day} other {# days}} ahead.', {
        days: DATES.daysAhead,
      }),
    });
  }
}

export const morningAfter = (start: DateTime<true>) =>
  start.plus({ days: 1 }).startOf('day').set({ hour: 10 }).toJSDate();
