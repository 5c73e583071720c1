import { isDeepStrictEqual } from 'node:util';
import { profileRef } from '../../members/profiles/profile-store';
import { activeHold, activeWait } from '../../platform/access';
import { queueOpeningLine } from '../../platform/check-queue';
import { ApiError, forbidden, invalid } from '../../platform/errors';
import { readAll } from '../../platform/firebase';
import { isThrowaway } from '../../platform/throwaways';
import { t } from '../../shared/i18n/translate';
import type { LikeNote } from '../../shared/schemas/profile-views';
import { countInFunnel } from '../../staff/funnel/funnel';
import { openMatch } from '../chat/match-lifecycle';
import { hasRoomFor, requireRoomFor, withDecisionsSpent } from './decision-limits';
import { checkFirstLikes } from './first-likes';
import { withFunnelSteps } from './funnel-steps';
import { ANNOUNCE_AFTER_MS } from './like-announcements';
import { openerFrom, requireOnProfile } from './like-notes';
import { decisionOf, isClosed, noteBy, type Pair, withDecision, withNameOf } from './pairs';
import { passOn } from './pass';
import { transactOnLists } from './relations/list-edit';
import { readPairs } from './relations/read-pairs';
import { savePairs } from './relations/save-pairs';
import { reviewAfterDecisions } from './review-signals';
import { isShownTo, profileNotFound } from './visibility';

export interface Decision {
  viewerId: number;
  targetId: number;
  like: boolean;
  note?: LikeNote | null;
}

export interface Outcome {
  matched: boolean;
  match_id: number | null;
}

export const outcomeOf = ({ matched, match_id }: Pair): Outcome => ({
  matched,
  match_id: matched ? match_id : null,
});

export const alreadyMatched = () =>
  new ApiError(
    409,
    'already_matched',
    t('You have already matched. If you have changed your mind, unmatch them.'),
  );

const onHold = () =>
  forbidden(
    t(
      'You cannot make new matches while a moderator reviews your account. You can answer this like once the review is over.',
    ),
    'on_hold',
  );

const awaitingReview = () =>
  forbidden(
    t('You can send likes once a moderator has looked at your profile.'),
    'awaiting_review',
  );

/** Likes or passes. Both members' likes meet in one document, so they make exactly one match. */
export async function decide(
  { viewerId, targetId, like, note = null }: Decision,
  now: Date,
): Promise<Outcome> {
  if (viewerId === targetId) throw invalid({ id: t('You cannot like or pass on yourself.') });
  // That leaves out a pass that takes back a like, and every pass that must be refused.
  if (!like && (await passOn(viewerId, [targetId], now, true)).length > 0)
    return { matched: false, match_id: null };
  const decision = like ? 'like' : 'pass';
  const couple: [number, number] = [viewerId, targetId];

  const { pair, made } = await transactOnLists(couple, async (transaction) => {
    const [{ pairs, lists }, [viewer, target]] = await Promise.all([
      readPairs(transaction, [couple]),
      readAll(transaction, [profileRef(viewerId), profileRef(targetId)]),
    ]);
    const before = pairs[0]!;
    if (!viewer || !target || isClosed(before)) throw profileNotFound();
    const isRepeat = decisionOf(before, viewerId) === decision;
    const saysMore = note && !before.matched && !isDeepStrictEqual(note, noteBy(before, viewerId));
    if (isRepeat && !saysMore) return { pair: before };
    if (before.matched) throw alreadyMatched();
    if (!isShownTo(viewer, target, before, now)) throw profileNotFound();
    if (!hasRoomFor(lists.of(targetId), viewerId)) throw profileNotFound();
    requireRoomFor(lists.of(viewerId), targetId);
    if (like && activeWait(viewer, now)) throw awaitingReview();
    if (note) requireOnProfile(note, target);

    let after = withDecision(before, viewerId, decision);
    if (after.liked_by.length === 2 && activeHold(viewer, now)) throw onHold();
    lists.change(viewerId, (list) => withDecisionsSpent(list, 1, now));
    lists.change(viewerId, (list) => withFunnelSteps(list, [{ before, after }], viewerId, now));
    // Liking back is always possible.
    const isOpening = like && !isRepeat && after.liked_by.length === 1;
    const recordFirstLike = isOpening ? await checkFirstLikes(transaction, viewer, now) : undefined;
    if (note && after.liked_by.length === 1) after.note = { ...note, by: viewerId };
    if (after.liked_by.length === 2) {
      const openers = [
        ...openerFrom(targetId, noteBy(before, targetId)),
        ...openerFrom(viewerId, note),
      ];
      const match_id = openMatch(transaction, couple, openers, now);
      after = { ...[viewer, target].reduce(withNameOf, after), matched: true, match_id };
      if (!isThrowaway(viewerId)) countInFunnel(transaction, { matches: 1 }, now);
    } else if (like) {
      if (note?.comment) after = withNameOf(after, target);
      // Taking a like back and sending it again must not be a way to keep calling someone.
      if (!isRepeat && !before.announced?.includes(viewerId))
        after.announce_at = now.getTime() + ANNOUNCE_AFTER_MS;
    }
    if (note?.comment) queueOpeningLine(transaction, viewerId, note.comment, { to: targetId }, now);
    recordFirstLike?.();
    savePairs(lists, [{ before, after }], now, like ? undefined : viewerId);
    return { pair: after, made: { change: { before, after }, members: [viewer, target], lists } };
  });
  if (made) await reviewAfterDecisions([made.change], made.members, now, made.lists);
  return outcomeOf(pair);
}
