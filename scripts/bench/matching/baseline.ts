// The usual way to search by distance in Firestore: a range query on a geohash field for each
// bound, with everything else filtered in code. It is given every other advantage: our packed
// decisions, and a ranking that only counts shared interests.
import { NO_COMPARISON } from '../../../functions/src/dating/matching/feed/candidate-view';
import {
  idsIn,
  loadRelations,
  RELATION,
} from '../../../functions/src/dating/matching/relations/relation-list';
import { kmBetween } from '../../../functions/src/dating/pool/geometry';
import { hiddenReason, type Profile } from '../../../functions/src/members/profiles/profile';
import { loadProfile, profiles } from '../../../functions/src/members/profiles/profile-store';
import { ageOf, publicProfileView } from '../../../functions/src/members/profiles/profile-views';
import { route } from '../../../functions/src/platform/http/route';
import {
  applyFilterPatch,
  type Filters,
  OPEN_FILTERS,
} from '../../../functions/src/shared/filters';
import { roughPoint } from '../../../functions/src/shared/points';
import { QUESTION_KEYS } from '../../../functions/src/shared/questions';
import { geofire } from './geohash';

const pointOf = (profile: Profile) => roughPoint(profile.location!);

const wantsGender = ({ genders }: Filters, { answers }: Profile) =>
  genders.length === 0 || genders.some((gender) => gender === answers.gender);

/** Height aside, which nobody in the benchmark filters on. */
function passes(filters: Filters, owner: Profile, other: Profile, now: Date): boolean {
  const age = ageOf(other, now) ?? 0;
  const { dealbreakers, radius_km } = filters;
  return (
    wantsGender(filters, other) &&
    age >= filters.age_min &&
    age <= filters.age_max &&
    QUESTION_KEYS.every((key) => dealbreakers[key]?.includes(other.answers[key]) ?? true) &&
    (radius_km === null || kmBetween(pointOf(owner), pointOf(other)) <= radius_km)
  );
}

async function search(viewer: Profile, filters: Filters, now: Date): Promise<Profile[]> {
  const { lat, lon } = pointOf(viewer);
  // A kilometre more, because the geohash is of the point before it is rounded.
  const bounds = geofire.geohashQueryBounds([lat, lon], (filters.radius_km! + 1) * 1000);
  const found = await Promise.all(
    bounds.map(([start, end]) => profiles.orderBy('geohash').startAt(start).endAt(end).get()),
  );
  return found
    .flatMap(({ docs }) => docs.map((document) => document.data()))
    .filter(
      (other) =>
        !hiddenReason(other) &&
        passes(filters, viewer, other, now) &&
        wantsGender(other.filters, viewer) &&
        (!other.only_show_to_filtered || passes(other.filters, other, viewer, now)),
    );
}

const UNEXPLAINED = {
  ...NO_COMPARISON,
  liked_me: false,
  like_note: null,
  like_caution: null,
  mutual: false,
  matched: false,
  match_id: null,
};

export const baselineRoutes = [
  route('GET /v1/search/count', async ({ caller, query, now }) => {
    const filters = applyFilterPatch(OPEN_FILTERS, query);
    return { count: (await search(await loadProfile(caller.id), filters, now)).length };
  }),

  route('GET /v1/matches/search', async ({ caller, query, now }) => {
    const [viewer, [relations]] = await Promise.all([
      loadProfile(caller.id),
      loadRelations(caller.id),
    ]);
    const decided = new Set(idsIn(relations, RELATION.liked | RELATION.passed));
    const interests = new Set(viewer.answers.interests);
    const ranked = (await search(viewer, viewer.filters, now))
      .filter(({ id }) => !decided.has(id))
      .map((other) => ({
        other,
        shared: other.answers.interests.filter((each) => interests.has(each)).length,
      }))
      .sort((a, b) => b.shared - a.shared);
    const items = ranked
      .slice(query.offset, query.offset + query.limit)
      .map(({ other }) => ({ ...publicProfileView(other, now), ...UNEXPLAINED }));
    return { items, total: ranked.length };
  }),
];
