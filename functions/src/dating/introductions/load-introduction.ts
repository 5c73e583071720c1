import { profileRef } from '../../members/profiles/profile-store';
import { preferencesRef, withDefaults } from '../../members/settings/preferences';
import { db, readAll } from '../../platform/firebase';
import type { Reply } from '../../shared/api/contract';
import { outcomeOf } from '../matching/decide';
import { candidateView, viewpointOf } from '../matching/feed/candidate-view';
import { blankPair, decisionOf, noteBy, pairRef } from '../matching/pairs';
import { loadBits, RELATION } from '../matching/relations/relation-list';
import { isShownTo } from '../matching/visibility';
import { canBeIntroduced } from './entrant';
import { introductionsRef } from './introduction-store';
import { nextWeekAt, weekOf } from './week';

type Introduction = Reply<'GET /v1/introductions'>;

/** Nothing here depends on whether the other person has passed, or still takes introductions. */
export async function loadIntroduction(memberId: number, now: Date): Promise<Introduction> {
  const blank = { items: [], match_id: null, next_at: nextWeekAt(now).toISOString() };
  const [stored, own, history] = await readAll(db, [
    preferencesRef(memberId),
    profileRef(memberId),
    introductionsRef(memberId),
  ]);
  if (!own || !withDefaults(stored).introductions) return { ...blank, status: 'off' };
  const partnerId = history?.all.find(({ week }) => week === weekOf(now))?.partner_id;
  if (partnerId === undefined)
    return { ...blank, status: canBeIntroduced(own, now) ? 'none' : 'hidden' };
  if (partnerId === null) return { ...blank, status: 'gone' };

  const [partner, pair = blankPair(memberId, partnerId)] = await readAll(db, [
    profileRef(partnerId),
    pairRef(memberId, partnerId),
  ]);
  // Admins may read every profile, but here they are members like any other.
  if (!partner || !isShownTo(own, partner, pair, now)) return { ...blank, status: 'gone' };
  if (pair.matched) return { ...blank, status: 'matched', match_id: pair.match_id };
  if (decisionOf(pair, memberId) === 'like') return { ...blank, status: 'liked' };
  if ((await loadBits(memberId, partnerId)) & RELATION.passed)
    return { ...blank, status: 'passed' };

  const card = candidateView(viewpointOf(own, now), partner, {
    ...outcomeOf(pair),
    liked_me: decisionOf(pair, partnerId) === 'like',
    like_note: noteBy(pair, partnerId),
  });
  return { ...blank, items: [card], status: 'open' };
}
