import type { Profile } from '../../../members/profiles/profile';
import { publicProfileView } from '../../../members/profiles/profile-views';
import { cautionFor } from '../../../shared/scam-signs';
import type { Candidate, LikeNote } from '../../../shared/schemas/profile-views';
import { kmBetween } from '../../pool/geometry';
import { Seeker } from '../../pool/seeker';
import type { Outcome } from '../decide';
import { matchReasons, overlapFields } from '../score/explain';
import { Scorer, scoreOf } from '../score/scorer';
import { searchOne } from '../visibility';

export interface LikeStatus extends Outcome {
  liked_me: boolean;
  like_note: LikeNote | null;
}

/** A viewer, with what judging others for them needs. Made once for each request. */
export function viewpointOf(profile: Profile, now: Date) {
  const seeker = new Seeker(profile, now);
  return { profile, seeker, scorer: new Scorer(seeker) };
}
type Viewpoint = ReturnType<typeof viewpointOf>;

/** Never 0, which would say that two people share a square kilometre. */
const roughKm = (km: number) => Math.max(1, Math.round(km));

function comparison({ profile, seeker, scorer }: Viewpoint, target: Profile) {
  const { table, search, misses } = searchOne(seeker, target);
  const from = target.location && seeker.point;
  const components = scorer.components(table, 0);
  if (!from) delete components.nearness;
  return {
    distance_km: from && roughKm(kmBetween(from, table.pointAt(0))),
    score: scoreOf(scorer.rawScore(table, 0, misses)),
    score_components: components,
    match_reasons: matchReasons(profile.answers, target.answers, components),
    overlap_fields: overlapFields(profile.answers, target.answers),
    missed_filters: search.missedFilters(0),
  };
}

export const NO_COMPARISON = {
  distance_km: null,
  score: null,
  score_components: {},
  match_reasons: [],
  overlap_fields: [],
  missed_filters: [],
};

export function candidateView(
  viewpoint: Viewpoint,
  target: Profile,
  likeStatus: LikeStatus,
): Candidate {
  const comment = likeStatus.like_note?.comment;
  return {
    ...publicProfileView(target, viewpoint.seeker.now),
    ...(target.id === viewpoint.profile.id ? NO_COMPARISON : comparison(viewpoint, target)),
    liked_me: likeStatus.liked_me,
    like_note: likeStatus.like_note,
    like_caution: comment ? cautionFor({ content: comment, seq: 1 }) : null,
    mutual: likeStatus.matched,
    matched: likeStatus.matched,
    match_id: likeStatus.match_id,
  };
}
