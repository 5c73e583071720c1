import { formatDistance, formatHeight } from './units';

/** Formats in the units that the member chose. Everything is stored in km and cm. */
export function useUnits() {
  return {
    distance: (km: number) => formatDistance(km, 'km'),
    height: (cm: number) => formatHeight(cm, 'cm'),
  };
}
