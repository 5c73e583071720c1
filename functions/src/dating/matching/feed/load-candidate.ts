import { activeRestriction } from '../../../platform/access';
import { notFound } from '../../../platform/errors';
import { t } from '../../../shared/i18n/translate';
import type { Candidate } from '../../../shared/schemas/profile-views';
import { outcomeOf } from '../decide';
import { decisionOf, noteBy } from '../pairs';
import { loadVisible, profileNotFound, type Viewer } from '../visibility';
import { candidateView, viewpointOf } from './candidate-view';

export async function loadCandidate(viewer: Viewer, id: number, now: Date): Promise<Candidate> {
  const found = await loadVisible(viewer, id, now);
  if (!found) {
    throw id === viewer.id ? notFound(t('No profile found for current user')) : profileNotFound();
  }
  const { own, target, pair } = found;
  const standing = {
    ...outcomeOf(pair),
    liked_me: decisionOf(pair, id) === 'like',
    // An admin can open a restricted member's profile.
    like_note: activeRestriction(target.restriction, now) ? null : noteBy(pair, id),
  };
  return candidateView(viewpointOf(own, now), target, standing);
}
