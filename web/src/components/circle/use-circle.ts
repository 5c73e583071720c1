import { lifestyleField } from '@/lib/wire';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Sent } from '@shared/api/contract';
import { FILTER_FLAGS, type Filters } from '@shared/filters';
import { pick } from '@shared/records';
import { apiQuery } from '@/lib/queries';
import { useDebounced } from '@/lib/use-debounced';
import { roughPoint, type Point } from '@shared/points';

type CircleQuery = Sent<'GET /v1/search/count'>['query'];

/**
 * How many people pass some filters, and what each filter costs. Every set of filters is a query
 * of its own, so a slow answer to an earlier one can never replace a later one.
 */
export function useCircle(
  filters: Filters,
  origin: Point | 'as-in-feed' | null,
  debounceMs: number,
) {
  // The server rounds the point anyway, and URLs end up in logs. Without one, it follows a trip.
  const point = origin === 'as-in-feed' ? null : origin && roughPoint(origin);
  const wanted = JSON.stringify({
    age_min: filters.age_min,
    age_max: filters.age_max,
    radius_km: origin && filters.radius_km,
    lat0: point?.lat,
    lon0: point?.lon,
    genders: filters.genders.join(','),
    ...pick(filters, FILTER_FLAGS),
    ...lifestyleField(filters),
  } satisfies CircleQuery);
  const asked = useDebounced(wanted, debounceMs);
  const query = JSON.parse(asked) as CircleQuery;

  const count = useQuery(apiQuery('GET /v1/search/count', { query }));
  const impact = useQuery({
    ...apiQuery('GET /v1/search/impact', { query }),
    placeholderData: keepPreviousData,
  });
  const isWaiting = asked !== wanted;
  return {
    filters,
    isCalculating: isWaiting || count.isPending,
    size: count.data ?? { count: 0 },
    countFailed: count.isError,
    impact: impact.data,
    impactIsStale: isWaiting || impact.isPlaceholderData,
    impactFailed: impact.isError,
    retry: () => void Promise.all([count.refetch(), impact.refetch()]),
  };
}

export type Circle = ReturnType<typeof useCircle>;

export const isEmptyCircle = (circle: Circle) => !circle.isCalculating && circle.size.count === 0;
