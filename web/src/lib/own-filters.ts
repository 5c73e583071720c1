import { FILTER_FLAGS, type FilterName, type Filters, OPEN_FILTERS } from '@shared/filters';
import { QUESTION_KEYS } from '@shared/questions';
import { definedEntries, pick } from '@shared/records';
import { api } from './api';
import { changedEntries, isSame } from './changes';
import { lifestyleField, type OwnProfile } from './wire';

export function filtersOf(profile: OwnProfile): Filters {
  return {
    ...pick(profile, ['age_min', 'age_max', 'radius_km', 'genders', ...FILTER_FLAGS]),
    ...profile.lifestyle_filters,
  };
}

const RANGES = [
  ['age_min', 'age_max'],
  ['height_min_cm', 'height_max_cm'],
] as const;

/** The change from `shown` to `edited`, made to the `stored` filters, as /v1 takes it. */
export function filterChanges(shown: Filters, edited: Filters, stored: Filters) {
  const changedAnswers = QUESTION_KEYS.filter(
    (key) => !isSame(shown.dealbreakers[key], edited.dealbreakers[key]),
  );
  const merged: Filters = {
    ...stored,
    ...changedEntries(shown, edited),
    dealbreakers: definedEntries({
      ...stored.dealbreakers,
      ...pick(edited.dealbreakers, changedAnswers),
    }),
  };
  // One end of a range can cross the other end as it was saved elsewhere. The screen's pair holds.
  for (const [min, max] of RANGES) {
    if (merged[min] > merged[max]) Object.assign(merged, pick(edited, [min, max]));
  }

  const changes = changedEntries(stored, merged);
  const { dealbreakers, height_min_cm, height_max_cm, ...plain } = changes;
  const isLifestyleChanged = (dealbreakers ?? height_min_cm ?? height_max_cm) !== undefined;
  return {
    ...plain,
    ...(isLifestyleChanged && lifestyleField(merged)),
  };
}

/**
 * What to send so that only this screen's edits are saved. /v1 takes the dealbreakers and heights
 * as one value, so the rest of it is read afresh: another tab may have changed it.
 */
export async function filterEdits(shown: Filters, edited: Filters) {
  if (isSame(shown, edited)) return {};
  return filterChanges(shown, edited, filtersOf(await api('GET /v1/profiles/me')));
}

export function withoutFilter(filters: Filters, name: FilterName): Filters {
  const open = (...keys: (keyof Filters)[]) => ({ ...filters, ...pick(OPEN_FILTERS, keys) });
  switch (name) {
    case 'age':
      return open('age_min', 'age_max');
    case 'gender':
      return open('genders');
    case 'radius':
      return open('radius_km');
    case 'height':
      return open('height_min_cm', 'height_max_cm');
    case 'verified_only':
    case 'active_this_week':
    case 'shared_language':
      return open(name);
    default: {
      const rest = Object.entries(filters.dealbreakers).filter(([key]) => key !== name);
      return { ...filters, dealbreakers: Object.fromEntries(rest) };
    }
  }
}
