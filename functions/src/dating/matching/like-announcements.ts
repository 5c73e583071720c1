// The queue of likes that their receiver has neither seen nor been told of. It is part of the receiver's
// relation list, which a like, its undoing, a block and an answer all write anyway.
import { Timestamp } from 'firebase-admin/firestore';
import { collection } from '../../platform/firebase';
import { logError } from '../../platform/log';
import { DAY_MS } from '../../shared/limits';
import { changeList } from './relations/list-edit';
import type { RelationList, Relations } from './relations/relation-list';

/** A like that has gone unseen this long means that its receiver is away. */
export const ANNOUNCE_AFTER_MS = 10 * 60_000;

const likeNotifications = collection<{ last_sent_at: Timestamp }>('likeNotices');
export const likeNotificationRef = (memberId: number) => likeNotifications.doc(String(memberId));

/** A member is told of likes at most once a day. In Unix milliseconds. */
export const nextTurnAfter = (last: Timestamp | undefined) =>
  (last?.toMillis() ?? -Infinity) + DAY_MS;

function withQueue(
  { unannounced, announce_at, ...list }: RelationList,
  queue: [likerId: string, due: number][],
): RelationList {
  if (queue.length === 0) return list;
  const first = queue.reduce((least, [, due]) => Math.min(least, due), Infinity);
  return {
    ...list,
    unannounced: Object.fromEntries(queue),
    announce_at: Timestamp.fromMillis(Math.max(first, list.quiet_until ?? 0)),
  };
}

const queuedBesides = ({ unannounced = {} }: RelationList, likerIds: number[]) => {
  const leftOut = new Set(likerIds.map(String));
  return Object.entries(unannounced).filter(([id]) => !leftOut.has(id));
};

export const withoutAnnouncements = (list: RelationList, likerIds: number[]) =>
  withQueue(list, queuedBesides(list, likerIds));

/** Queues a like for this time. Without one, it takes the like off the queue. */
export function withAnnouncement(list: RelationList, likerId: number, due: number | undefined) {
  const others = queuedBesides(list, [likerId]);
  return withQueue(list, due === undefined ? others : [...others, [String(likerId), due]]);
}

/** The job has the last word, but this saves it from putting most queues off with a write each. */
export const withQuietUntil = (list: RelationList, quiet_until: number) =>
  withoutAnnouncements({ ...list, quiet_until }, []);

export const putOffAnnouncements = (memberId: number, until: number) =>
  changeList(memberId, (list) => (list.unannounced ? withQuietUntil(list, until) : list));

/** A page is not worth losing for this, so a failure is only logged. */
export async function markLikesSeen(memberId: number, known: Relations, likerIds: number[]) {
  if (!likerIds.some((id) => known.unannounced?.[id])) return;
  await changeList(memberId, (list) => withoutAnnouncements(list, likerIds)).catch(
    (error: unknown) => logError('likes were not marked as seen', error),
  );
}
