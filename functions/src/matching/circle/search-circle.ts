import { invalid } from '../../platform/errors';
import { db, readAll } from '../../platform/firebase';
import { blankProfile, type Point } from '../../profiles/profile';
import { profileRef } from '../../profiles/profile-store';
import type { Parsed } from '../../shared/api/contract';
import { applyFilterPatch, OPEN_FILTERS } from '../../shared/filters';
import { AGE_ORDER_MESSAGE } from '../../shared/schemas/filter-fields';
import { pool } from '../pool/pool';
import type { PoolTable } from '../pool/pool-table';
import { Seeker } from '../pool/seeker';
import { blocksChunkRef, idsIn } from '../relations/chunks';
import { scanCircle } from './count-circle';

export type CircleQuery = Parsed<'GET /v1/search/count', 'query'>;

function originOf({ lat0, lon0 }: CircleQuery): Point | undefined {
  if (lat0 === undefined && lon0 === undefined) return undefined;
  if (lat0 === undefined) throw invalid({ lat0: 'A location needs a latitude too.' });
  if (lon0 === undefined) throw invalid({ lon0: 'A location needs a longitude too.' });
  return { lat: lat0, lon: lon0 };
}

/** Scans with the filters in the query, never the saved ones, and hands the scan to `measure`. */
export async function searchCircle<T>(
  { viewerId, query, now }: { viewerId: number; query: CircleQuery; now: Date },
  measure: (misses: Int32Array, table: PoolTable, seeker: Seeker) => T,
  readPool = pool.read,
): Promise<T> {
  const filters = applyFilterPatch(OPEN_FILTERS, query);
  if (filters.age_max < filters.age_min) throw invalid({ age_max: AGE_ORDER_MESSAGE });
  const origin = originOf(query);

  const [table, [profile, blocks]] = await Promise.all([
    readPool(),
    readAll(db, [profileRef(viewerId), blocksChunkRef(viewerId)]),
  ]);
  const seeker = new Seeker(profile ?? blankProfile(viewerId), now, { filters, origin });
  if (filters.radius_km !== null && !seeker.point) {
    throw invalid({ lat0: 'Choose a location to search within a radius.' });
  }
  return measure(scanCircle(table, seeker, idsIn(blocks)), table, seeker);
}
