import { applyFilterPatch, type FilterName, type Filters, OPEN_FILTERS } from '@shared/filters';
import { pick } from '@shared/records';
import { lifestyleFiltersSchema } from '@shared/schemas/filter-fields';
import type { OwnProfile } from '@shared/schemas/profile-views';

export function filtersOf(profile: OwnProfile): Filters {
  return applyFilterPatch(OPEN_FILTERS, {
    ...pick(profile, ['age_min', 'age_max', 'radius_km', 'genders']),
    lifestyle_filters_json: lifestyleFiltersSchema.parse(profile.lifestyle_filters_json),
  });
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
    default: {
      const rest = Object.entries(filters.dealbreakers).filter(([key]) => key !== name);
      return { ...filters, dealbreakers: Object.fromEntries(rest) };
    }
  }
}
