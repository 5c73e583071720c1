import { useQuery } from '@tanstack/react-query';
import { DEFAULT_PREFERENCES } from '@shared/settings';
import { formatDistance, formatHeight } from './units';
import { settingsQuery } from './use-settings';

/** Formats in the units that the member chose. Everything is stored in km and cm. */
export function useUnits() {
  const { distance_unit, height_unit } = useQuery(settingsQuery).data ?? DEFAULT_PREFERENCES;
  return {
    distance: (km: number) => formatDistance(km, distance_unit),
    height: (cm: number) => formatHeight(cm, height_unit),
  };
}
