import { currentLanguage, formatLocale, t } from '@shared/i18n/translate';
import type { PublicProfile } from './wire';

/** A trip's days are calendar dates, which must not shift with the reader's time zone. */
export function formatCalendarDay(
  day: string,
  parts: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'long' },
): string {
  const locale = currentLanguage() === 'en' ? 'en-GB' : formatLocale();
  return new Date(day).toLocaleDateString(locale, { ...parts, timeZone: 'UTC' });
}

/** 'Visiting Lisbon until 10 May', or 'Moving to Berlin in June'. */
export function tripLabel({ kind, town, from, until }: NonNullable<PublicProfile['trip']>): string {
  if (kind === 'visit') {
    const day = formatCalendarDay(until ?? from);
    return town
      ? t('Visiting {town} until {day}', { town, day })
      : t('Visiting here until {day}', { day });
  }
  const month = formatCalendarDay(from, { month: 'long' });
  return town
    ? t('Moving to {town} in {month}', { town, month })
    : t('Moving here in {month}', { month });
}
