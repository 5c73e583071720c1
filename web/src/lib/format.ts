import { formatLocale, formatNumber, t } from '@shared/i18n/translate';

/** 950, 1.2k, 12k. */
export function formatCount(count: number): string {
  if (count < 1000) return String(count);
  const thousands = count < 10_000 ? Number((count / 1000).toFixed(1)) : Math.round(count / 1000);
  return t('{thousands}k', { thousands: formatNumber(thousands, { useGrouping: false }) });
}

export const nameOf = (person: { display_name: string | null } | undefined) =>
  person?.display_name ?? t('Someone');

/** A member's text for use inside a plain string, where its direction must not spill over. */
export function isolated(text: string): string {
  return `\u2068${withoutDirectionControls(text)}\u2069`;
}

/** An unmatched control would otherwise break out of the isolation around it. */
export function withoutDirectionControls(text: string): string {
  return text.replace(/[\u202a-\u202e\u2066-\u2069]/g, '');
}

// Making a formatter costs far more than using one, and a chat shows many times.
let clock: Intl.DateTimeFormat | undefined;
export const formatTime = (time: Date) =>
  (clock ??= new Intl.DateTimeFormat(formatLocale(), { timeStyle: 'short' })).format(time);

export const formatDateTime = (time: string | Date) =>
  new Date(time).toLocaleString(formatLocale(), { dateStyle: 'medium', timeStyle: 'short' });

export const isSameDay = (a: Date, b: Date) =>
  a.getDate() === b.getDate() &&
  a.getMonth() === b.getMonth() &&
  a.getFullYear() === b.getFullYear();

export const isToday = (time: Date) => isSameDay(time, new Date());

/** Today, Yesterday, or the date. */
export function formatDay(time: Date, now = new Date()): string {
  if (isSameDay(time, now)) return t('Today');
  const yesterday = new Date(now.getFullYear(), now.getMonth(), now.getDate() - 1);
  if (isSameDay(time, yesterday)) return t('Yesterday');
  const year = time.getFullYear() === now.getFullYear() ? undefined : 'numeric';
  return time.toLocaleDateString(formatLocale(), { day: 'numeric', month: 'short', year });
}

/** Roughly: 5 minutes, 3 hours, 12 days. */
export function formatSpan(ms: number): string {
  const minutes = Math.max(0, Math.round(ms / 60_000));
  if (minutes < 1) return t('under a minute');
  if (minutes < 120) return t('{minutes, plural, one {# minute} other {# minutes}}', { minutes });
  return minutes < 48 * 60
    ? t('{hours, plural, one {# hour} other {# hours}}', { hours: Math.round(minutes / 60) })
    : t('{days, plural, one {# day} other {# days}}', { days: Math.round(minutes / 1440) });
}
