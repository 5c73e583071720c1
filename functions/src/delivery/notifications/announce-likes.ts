// One mail and one push for all the likes that a member has not seen, at most once a day.
import { Timestamp } from 'firebase-admin/firestore';
import { countLikers } from '../../dating/matching/feed/load-feed';
import {
  likeNotificationRef,
  nextTurnAfter,
  putOffAnnouncements,
  withoutAnnouncements,
  withQuietUntil,
} from '../../dating/matching/like-announcements';
import { pairRef } from '../../dating/matching/pairs';
import { ListEdit, transactOnLists } from '../../dating/matching/relations/list-edit';
import { relationLists, type Relations } from '../../dating/matching/relations/relation-list';
import { hiddenReason, isAway, isRestrictedOrHeld } from '../../members/profiles/profile';
import { profileRef } from '../../members/profiles/profile-store';
import { hasDevice } from '../../members/settings/push-devices';
import { db, readAll } from '../../platform/firebase';
import { siteLink } from '../../platform/mail/letter';
import { isWaiting, type MailWriter, queueMail } from '../../platform/mail/mail-queue';
import { queuePush } from '../../platform/push-queue';
import { workThrough } from '../../platform/work-through';
import { holdsHiddenWord } from '../../shared/hidden-words';
import { t } from '../../shared/i18n/translate';
import { unsubscribeUrl } from './mail/unsubscribe';
import { loadRecipient } from './recipients';
import { LIKES_PATH } from './wording';

const MEMBERS_PER_RUN = 1000;

async function withoutFolded(memberId: number, likerIds: number[], hiddenWords: string[]) {
  if (hiddenWords.length === 0) return likerIds;
  const likes = await readAll(
    db,
    likerIds.map((id) => pairRef(memberId, id)),
  );
  return likerIds.filter((_, index) => !holdsHiddenWord(likes[index]?.note?.comment, hiddenWords));
}

async function anyCanBeShown(likerIds: number[], now: Date): Promise<boolean> {
  const likers = await readAll(db, likerIds.map(profileRef));
  return likers.some(
    (liker) =>
      liker && !hiddenReason(liker) && !isAway(liker, now) && !isRestrictedOrHeld(liker, now),
  );
}

/**
 * Takes the likes off the queue. Of two jobs only one can use up the day's turn, and the mail and the
 * push commit with that.
 */
function takeTurn(
  memberId: number,
  due: number[],
  notification: { byMail: boolean; byPush: boolean } | null,
  now: Date,
): Promise<void> {
  return transactOnLists([memberId], async (transaction) => {
    const last = (await transaction.get(likeNotificationRef(memberId))).data()?.last_sent_at;
    const lists = await ListEdit.read(transaction, [memberId]);
    const isQueued = due.some((id) => lists.of(memberId).unannounced?.[id]);
    if (!isQueued || now.getTime() < nextTurnAfter(last)) return;
    const needsMail = notification?.byMail && !(await isWaiting(transaction, memberId, 'likes'));
    lists.change(memberId, (list) => withoutAnnouncements(list, due));
    const at = Timestamp.fromDate(now);
    if (notification) lists.change(memberId, (list) => withQuietUntil(list, nextTurnAfter(at)));
    lists.write();
    if (!notification) return;

    transaction.set(likeNotificationRef(memberId), { last_sent_at: at });
    if (notification.byPush) queuePush(transaction, { member_id: memberId, kind: 'likes', at });
    if (needsMail) queueMail(transaction, { kind: 'likes', member_id: memberId }, now);
  });
}

/** Null when there is nothing that the member wants to be told. */
async function notificationFor(memberId: number, due: number[], now: Date) {
  const preferences = (await loadRecipient(memberId, now))?.preferences;
  if (!preferences) return null;
  const byMail = preferences.mail_likes;
  const byPush = preferences.push_likes && (await hasDevice(memberId));
  if (!byMail && !byPush) return null;
  const unfolded = await withoutFolded(memberId, due, preferences.hidden_words);
  const hasNews = (await anyCanBeShown(unfolded, now)) && (await countLikers(memberId, now)) > 0;
  return hasNews ? { byMail, byPush } : null;
}

async function announce(memberId: number, due: number[], now: Date): Promise<void> {
  const last = (await likeNotificationRef(memberId).get()).data()?.last_sent_at;
  const nextTurn = nextTurnAfter(last);
  if (now.getTime() < nextTurn) return putOffAnnouncements(memberId, nextTurn);
  await takeTurn(memberId, due, await notificationFor(memberId, due, now), now);
}

export const likesLetter: MailWriter<'likes'> = async ({ member_id }, now) => {
  const recipient = await loadRecipient(member_id, now);
  const likes = recipient?.preferences.mail_likes ? await countLikers(member_id, now) : 0;
  if (likes === 0) return undefined;
  return {
    subject: t(
      '{likes, plural, one {Someone likes you on {site}} other {# people like you on {site}}}',
      { likes },
    ),
    paragraphs: [t('See who it is and what they said. Like them back and it’s a match.')],
    action: siteLink(t('See who likes you'), LIKES_PATH),
    footer: t('We email you about likes at most once a day. You can turn this off in Settings.'),
    unsubscribeUrl: unsubscribeUrl(member_id),
    noteIn: likeNotificationRef(member_id),
  };
};

export async function announceLikes(now: Date): Promise<void> {
  const { docs } = await relationLists
    .where('announce_at', '<=', Timestamp.fromDate(now))
    .limit(MEMBERS_PER_RUN)
    .select('unannounced')
    .get();
  await workThrough(docs, (found) => {
    const queue = Object.entries((found.data() as Relations).unannounced ?? {});
    const due = queue.filter(([, time]) => time <= now.getTime()).map(([id]) => Number(id));
    return announce(Number(found.id), due, now);
  });
}
