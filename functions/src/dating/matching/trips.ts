import { locate } from '../../members/places/locate';
import type { Profile } from '../../members/profiles/profile';
import { invalid } from '../../platform/errors';
import { dayIn } from '../../shared/age';
import { t } from '../../shared/i18n/translate';
import { DAY_MS } from '../../shared/limits';
import type { TripRequest } from '../../shared/schemas/trip';
import { TRIP_HORIZON_DAYS } from '../../shared/trips';

function dateProblems({ kind, from, until }: TripRequest, today: string): Record<string, string> {
  const tooFar = (day: string) =>
    Math.abs(Date.parse(day) - Date.parse(today)) > TRIP_HORIZON_DAYS * DAY_MS;
  const horizon = t('Choose a date within {days, plural, one {# day} other {# days}} of today.', {
    days: TRIP_HORIZON_DAYS,
  });

  if (tooFar(from)) return { from: horizon };
  if (kind === 'move') return {};
  if (until === undefined) return { until: t('Choose the last day of your trip.') };
  if (until < from) return { until: t('A trip cannot end before it begins.') };
  if (until < today) return { until: t('That trip is already over.') };
  return tooFar(until) ? { until: horizon } : {};
}

/** The profile with this trip in place of any other. Throws a 400 that names a bad date. */
export function withTrip(profile: Profile, request: TripRequest, now: Date): Profile {
  const { kind, lat, lon, from, until = null } = request;
  const { town, time_zone } = locate({ lat, lon });
  const problems = dateProblems(request, dayIn(time_zone, now));
  if (Object.keys(problems).length > 0) throw invalid(problems);

  const place = { lat, lon, town };
  return kind === 'visit'
    ? { ...profile, trip: { kind, ...place, time_zone, from, until } }
    : { ...profile, location: place, trip: { kind, ...place, time_zone, from, until: null } };
}
