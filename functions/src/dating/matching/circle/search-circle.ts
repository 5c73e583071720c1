import { blankProfile } from '../../../members/profiles/profile';
import { profileRef } from '../../../members/profiles/profile-store';
import { invalid } from '../../../platform/errors';
import type { Parsed } from '../../../shared/api/contract';
import { applyFilterPatch, OPEN_FILTERS } from '../../../shared/filters';
import { t } from '../../../shared/i18n/translate';
import type { Point } from '../../../shared/points';
import { AGE_ORDER_MESSAGE } from '../../../shared/schemas/filter-fields';
import { pool } from '../../pool/pool';
import { PoolSearch } from '../../pool/pool-search';
import { Seeker } from '../../pool/seeker';
import { idsIn, loadRelations, RELATION } from '../relations/relation-list';

type CircleQuery = Parsed<'GET /v1/search/count', 'query'>;

function originOf({ lat0, lon0 }: CircleQuery): Point | undefined {
  if (lat0 === undefined && lon0 === undefined) return undefined;
  if (lat0 === undefined) throw invalid({ lat0: t('A location needs a latitude too.') });
  if (lon0 === undefined) throw invalid({ lon0: t('A location needs a longitude too.') });
  return { lat: lat0, lon: lon0 };
}

export const countCircle = (search: PoolSearch, leftOut: number[]) =>
  search.shortlist(0, leftOut).length;

interface CircleRequest {
  viewerId: number;
  query: CircleQuery;
  now: Date;
  /** See `Seeker`. */
  isCoarse?: boolean;
  /** The account's, since the viewer may have no profile yet. */
  mailboxKeys?: number[];
}

/** Measures with the filters in the query, never the saved ones. */
export async function searchCircle<T>(
  { viewerId, query, now, isCoarse, mailboxKeys = [] }: CircleRequest,
  measure: (search: PoolSearch, leftOut: number[]) => T,
  readPool = pool.read,
): Promise<T> {
  const filters = applyFilterPatch(OPEN_FILTERS, query);
  if (filters.age_max < filters.age_min) throw invalid({ age_max: t(AGE_ORDER_MESSAGE) });
  const origin = originOf(query);

  const [table, profile, [relations]] = await Promise.all([
    readPool(),
    profileRef(viewerId).get(),
    loadRelations(viewerId),
  ]);
  const viewer = profile.data() ?? { ...blankProfile(viewerId), mailbox_keys: mailboxKeys };
  const seeker = new Seeker(viewer, now, { filters, origin, isCoarse });
  if (filters.radius_km !== null && !seeker.point) {
    throw invalid({ lat0: t('Choose a location to search by distance.') });
  }
  const search = new PoolSearch(table, seeker, new Set(idsIn(relations, RELATION.likesMe)));
  return measure(search, [viewerId, ...idsIn(relations, RELATION.closed)]);
}
