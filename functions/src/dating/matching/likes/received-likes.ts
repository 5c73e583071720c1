import { type Editor, recordVisit } from '../../../members/profiles/profile-store';
import type { Liker, LikerGroup } from '../../../shared/api/likes';
import { PoolSearch } from '../../pool/pool-search';
import { loadCards, loadViewer } from '../feed/load-feed';
import { rankFeed } from '../feed/rank-feed';
import { idsIn, RELATION } from '../relations/relation-list';

const placeOf = ({ group, has_comment }: Liker) =>
  (group === 'fitting' ? 0 : 2) + (has_comment ? 0 : 1);

/** The feed's likers: those who fit first, then comments before bare likes, then by score. */
export async function rankLikers(viewerId: number, now: Date) {
  const { table, viewpoint, relations } = await loadViewer(viewerId, now);
  const everyone = { list: 'liked', limit: Infinity, offset: 0 } as const;
  const { members } = rankFeed(table, { ...viewpoint, relations }, everyone);
  const commenters = new Set(idsIn(relations, RELATION.commented));
  const search = new PoolSearch(table, viewpoint.seeker);
  const likers = members.map(({ id }): Liker => ({
    id,
    // Only the viewer's filters count, so the group tells nothing of the liker's own.
    group: search.missedFilters(table.slotOf(id)).length === 0 ? 'fitting' : 'outside',
    has_comment: commenters.has(id),
  }));
  return { viewpoint, relations, likers: likers.sort((a, b) => placeOf(a) - placeOf(b)) };
}

export async function loadReceivedLikes(
  viewer: Editor,
  { group, limit, offset }: { group?: LikerGroup; limit: number; offset: number },
  now: Date,
) {
  const { likers, ...known } = await rankLikers(viewer.id, now);
  if (!viewer.impersonator) await recordVisit(known.viewpoint.profile, now);
  const listed = group ? likers.filter((liker) => liker.group === group) : likers;
  const page = listed.slice(offset, offset + limit).map(({ id }) => ({ id, likedMe: true }));
  return { items: await loadCards(viewer, known, page, now), total: listed.length };
}
