import { z } from 'zod';
import { isCalendarDate } from '../age';
import { t } from '../i18n/translate';
import { TRIP_KINDS } from '../trips';
import { latitude, longitude } from './profile-patch';
import { omittable, oneOf } from './values';

const notADay = { error: () => t('Use YYYY-MM-DD for the date.') };
const day = z.string(notADay).trim().refine(isCalendarDate, notADay);

export const tripSchema = z.object({
  kind: oneOf(TRIP_KINDS),
  lat: latitude,
  lon: longitude,
  from: day.describe('The first day of a visit, or the day of a move, at that place.'),
  until: omittable(day).describe('The last day of a visit. Ignored for a move.'),
});
export type TripRequest = z.output<typeof tripSchema>;
