import { hidesFrom } from '../../../members/profiles/hiding';
import { hiddenReason, isRestrictedOrHeld } from '../../../members/profiles/profile';
import {
  type Editor,
  loadProfile,
  profileRef,
  recordVisit,
} from '../../../members/profiles/profile-store';
import { db, readAll } from '../../../platform/firebase';
import type { Candidate } from '../../../shared/schemas/profile-views';
import { pool } from '../../pool/pool';
import { markLikesSeen } from '../like-announcements';
import { noteBy, pairRef } from '../pairs';
import { bitsIn, loadRelations, RELATION } from '../relations/relation-list';
import { noteHiddenLikes } from '../review-signals';
import { candidateView, viewpointOf } from './candidate-view';
import { type FeedRequest, type RankedPage, rankFeed } from './rank-feed';

export async function loadViewer(viewerId: number, now: Date, readPool = pool.read) {
  const [table, own, [relations]] = await Promise.all([
    readPool(),
    loadProfile(viewerId),
    loadRelations(viewerId),
  ]);
  return { table, viewpoint: viewpointOf(own, now), relations };
}

export async function rankFor(
  viewerId: number,
  request: FeedRequest,
  now: Date,
  readPool = pool.read,
) {
  const { table, viewpoint, relations } = await loadViewer(viewerId, now, readPool);
  return { viewpoint, relations, ...rankFeed(table, { ...viewpoint, relations }, request) };
}

/** As many as the list of likers holds, so none who is paused, away or restricted. */
export async function countLikers(memberId: number, now: Date): Promise<number> {
  return (await rankFor(memberId, { list: 'liked', limit: 1, offset: 0 }, now)).total;
}

/** The cards of a ranked page. A like that is on one of them counts as seen. */
export async function loadCards(
  viewer: Editor,
  { viewpoint, relations }: Omit<Awaited<ReturnType<typeof loadViewer>>, 'table'>,
  members: RankedPage['members'],
  now: Date,
): Promise<Candidate[]> {
  const likerIds = members.flatMap(({ id, likedMe }) => (likedMe ? id : []));
  const notedIds = likerIds.filter((id) => bitsIn(relations, id) & RELATION.noted);
  const [profiles, noted] = await Promise.all([
    readAll(
      db,
      members.map(({ id }) => profileRef(id)),
    ),
    readAll(
      db,
      notedIds.map((id) => pairRef(viewer.id, id)),
    ),
  ]);
  if (!viewer.impersonator) await markLikesSeen(viewer.id, relations, likerIds);

  return members.flatMap(({ id, likedMe }, index) => {
    const profile = profiles[index];
    // They may have left or hidden in the moment since the pool was read.
    if (!profile || hiddenReason(profile) || isRestrictedOrHeld(profile, now)) return [];
    if (!likedMe && hidesFrom(profile, viewpoint.profile)) return [];
    const pair = noted[notedIds.indexOf(id)];
    const like_note = pair ? noteBy(pair, id) : null;
    const standing = { liked_me: likedMe, like_note, matched: false, match_id: null };
    return [candidateView(viewpoint, profile, standing)];
  });
}

export async function loadFeed(
  viewer: Editor,
  request: FeedRequest,
  now: Date,
  readPool = pool.read,
): Promise<{ items: Candidate[]; total: number }> {
  const ranked = await rankFor(viewer.id, request, now, readPool);
  const { viewpoint, members, total, hiddenLikes } = ranked;
  // A tab may stay open for days, and other clients need never ask who they are.
  if (!viewer.impersonator) {
    await recordVisit(viewpoint.profile, now);
    if (request.list === 'ideal') await noteHiddenLikes(viewpoint.profile, hiddenLikes, now);
  }

  return { items: await loadCards(viewer, ranked, members, now), total };
}
