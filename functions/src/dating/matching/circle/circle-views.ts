import type { Reply } from '../../../shared/api/contract';
import type { FilterImpact } from '../../../shared/api/matching';
import type { Impact } from './filter-impact';

export function countView(count: number, exact: boolean): Reply<'GET /v1/search/count'> {
  if (exact || count === 0) return { count };
  if (count < 50) return { count_bucket: '<50' };
  if (count < 500) return { count_bucket: '<500' };
  return { count_bucket: count < 1000 ? '<1000' : '>1000' };
}

/** 0 only when a filter removes nobody, and 100 only when it removes everybody. */
function percentRemoved(gain: number, count: number): number {
  if (gain === 0) return 0;
  if (count === 0) return 100;
  return Math.min(99, Math.max(1, Math.round((100 * gain) / (count + gain))));
}

export function impactView({ count, gains, nextRadius }: Impact, exact: boolean): FilterImpact[] {
  const gainView = (gain: number) => ({
    gain_percent: percentRemoved(gain, count),
    ...(exact && { gain }),
  });
  const next = nextRadius && { radius_km: nextRadius.radius_km, ...gainView(nextRadius.gain) };
  return gains.map(({ filter, gain }) => ({
    filter,
    ...gainView(gain),
    ...(filter === 'radius' && next && { next_radius: next }),
  }));
}
