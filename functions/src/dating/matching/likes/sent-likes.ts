// Nothing here depends on whether the other member has passed. Whoever may not be shown is simply
// missing, so that a block, a pause, a ban and a deletion all look the same.
import { profileRef } from '../../../members/profiles/profile-store';
import { db, readAll } from '../../../platform/firebase';
import { spendInstanceQuota } from '../../../platform/quota';
import { readInPages } from '../../../platform/read-in-pages';
import type { SentLike } from '../../../shared/api/likes';
import { PAGE_SIZE } from '../../../shared/limits';
import { NOT_SHOWN } from '../../pool/misses';
import { PoolSearch } from '../../pool/pool-search';
import { NO_SLOT } from '../../pool/slots';
import { candidateView } from '../feed/candidate-view';
import { loadViewer } from '../feed/load-feed';
import { likedAt, noteBy, otherIn, type Pair, pairs } from '../pairs';
import { forEachEntry, RELATION } from '../relations/relation-list';
import { undoEach } from '../undo';
import { isShownTo } from '../visibility';

const UNANSWERED = { liked_me: false, like_note: null, matched: false, match_id: null };

/** Whom the member has liked without a match, parted by whether they may be shown now. */
async function findReceivers(senderId: number, now: Date) {
  const { table, viewpoint, relations } = await loadViewer(senderId, now);
  const search = new PoolSearch(table, viewpoint.seeker);
  const [listed, unlisted] = [new Set<number>(), new Set<number>()];
  const sort = (id: number, bits: number) => {
    if (!(bits & RELATION.liked) || bits & RELATION.likesMe) return;
    const slot = table.slotOf(id);
    const isOpen = !(bits & RELATION.closed);
    const isShown = isOpen && slot !== NO_SLOT && !(search.missesOf(slot) & NOT_SHOWN);
    (isShown ? listed : unlisted).add(id);
  };
  forEachEntry(relations, sort);
  return { viewpoint, listed, unlisted };
}

async function newestLikes(senderId: number, among: Set<number>, count: number) {
  const newestFirst = pairs.where('sent_like.by', '==', senderId).orderBy('sent_like.at', 'desc');
  const found: Pair[] = [];
  for await (const page of readInPages(newestFirst, count)) {
    const read = page.map((each) => each.data());
    found.push(...read.filter((pair) => among.has(otherIn(pair, senderId))));
    if (found.length >= count) break;
  }
  return found.slice(0, count);
}

export async function loadSentLikes(
  senderId: number,
  { limit, offset }: { limit: number; offset: number },
  now: Date,
): Promise<{ items: SentLike[]; total: number }> {
  const { viewpoint, listed } = await findReceivers(senderId, now);
  const total = listed.size;
  if (offset >= total) return { items: [], total };
  // The likes before the page are read too, so they count as the pages that they would fill.
  for (let skipped = PAGE_SIZE.feed.max; skipped <= offset; skipped += PAGE_SIZE.feed.max)
    spendInstanceQuota('reads', senderId, now);

  const page = (await newestLikes(senderId, listed, Math.min(offset + limit, total))).slice(offset);
  const profiles = await readAll(
    db,
    page.map((pair) => profileRef(otherIn(pair, senderId))),
  );
  const items = page.flatMap((pair, index) => {
    const profile = profiles[index];
    // They may have left in the moment since the pool was read.
    if (!profile || !isShownTo(viewpoint.profile, profile, pair, now)) return [];
    return {
      ...candidateView(viewpoint, profile, UNANSWERED),
      sent_note: noteBy(pair, senderId),
      liked_at: likedAt(pair, senderId),
    };
  });
  return { items, total };
}

/** A like shows its sender to its receiver, so it must not be stuck with someone who is away. */
export async function undoUnlistedLikes(senderId: number, now: Date): Promise<void> {
  const { unlisted } = await findReceivers(senderId, now);
  await undoEach('like', senderId, [...unlisted], now);
}
