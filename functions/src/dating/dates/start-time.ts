import { Timestamp } from 'firebase-admin/firestore';
import { DateTime, IANAZone } from 'luxon';
import { invalid } from '../../platform/errors';
import { t } from '../../shared/i18n/translate';
import { DATES, DAY_MS } from '../../shared/limits';
import type { Start } from './date-store';

const ISO_TIME = /^(\d{4}-\d\d-\d\dT\d\d:\d\d)[\d:.]*(Z|[+-][\d:]+)?$/;
const ZONE_NAME =
  /^(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)(\/[A-Z][\w-]+){1,2}$/;

type Field = 'starts_at' | 'other_times';

const unknownZone = () =>
  invalid({ time_zone: t('Give the time zone by its IANA name, such as Europe/Lisbon.') });

/**
 * An instant, or a time on that zone's clocks. Of an hour that comes twice, the first is meant.
 * A sender's zone rules may be newer than ours, so where the two disagree, its offset is kept.
 */
export function parseStart(text: string, timeZone: string, field: Field): DateTime<true> {
  const isKnown = IANAZone.isValidZone(timeZone);
  if (!isKnown && !ZONE_NAME.test(timeZone)) throw unknownZone();
  const written = text.replace(' ', 'T').toUpperCase();
  const [, onTheClock, offset] = ISO_TIME.exec(written) ?? [];
  if (!isKnown && !offset) throw unknownZone();
  const start = DateTime.fromISO(written, { zone: isKnown ? timeZone : 'UTC', setZone: true });
  if (!onTheClock || !start.isValid) {
    throw invalid({ [field]: t('Give the day and the time, such as 2030-06-14T19:30.') });
  }
  if (offset) {
    const inZone = start.setZone(timeZone);
    return inZone.isValid && (offset === 'Z' || inZone.offset === start.offset) ? inZone : start;
  }
  if (!start.toISO().startsWith(onTheClock)) {
    throw invalid({
      [field]: t(
        'That time does not exist on that day, because the clocks go forward. Choose another time.',
      ),
    });
  }
  return DateTime.min(start, ...start.getPossibleOffsets());
}

export function requireAhead(start: DateTime<true>, now: Date, field: Field): void {
  const ahead = start.toMillis() - now.getTime();
  if (ahead <= 0) throw invalid({ [field]: t('That time has passed. Choose a later one.') });
  if (ahead > DATES.daysAhead * DAY_MS) {
    throw invalid({
      [field]: t('You can plan a date up to {days, plural, one {# day} other {# days}} ahead.', {
        days: DATES.daysAhead,
      }),
    });
  }
}

export const storedStart = (start: DateTime<true>): Start => ({
  starts_at: Timestamp.fromMillis(start.toMillis()),
  ask_at: Timestamp.fromMillis(start.plus({ days: 1 }).startOf('day').set({ hour: 10 }).toMillis()),
});
