import { FieldValue, Timestamp } from 'firebase-admin/firestore';
import {
  conversationRef,
  type StoredConversation,
  unreadMessages,
} from '../../../2-dating/chat/chat-store';
import { collection, readAll } from '../../../platform/firebase';
import { transact } from '../../../platform/transact';

/** News that has been left this long means that the member is away. */
const AWAY_MS = 10 * 60_000;
const BETWEEN_MAILS_MS = 60 * 60_000;

const mailings = collection<{ last_sent_at: Timestamp }>('mailings');
export const mailingRef = (memberId: number) => mailings.doc(String(memberId));

export const lastMailedAt = async (memberId: number) =>
  (await mailingRef(memberId).get()).data()?.last_sent_at;

export function isRecent(sentAt: Timestamp | undefined, now: Date): boolean {
  return sentAt !== undefined && now.getTime() - sentAt.toMillis() < BETWEEN_MAILS_MS;
}

/** By the oldest unread message, or a partner who keeps writing would put the mail off for ever. */
export async function hasWaited(memberId: number, chat: StoredConversation, now: Date) {
  const isOld = (time: Timestamp) => now.getTime() - time.toMillis() >= AWAY_MS;
  if (isOld(chat.updated_at)) return true;
  const [oldest] = (await unreadMessages(memberId, chat).limit(1).get()).docs;
  return oldest !== undefined && isOld(oldest.data().created_at);
}

/**
 * Takes the chats' news off the queue. `choose` says which of it is worth a mail; if any is, this
 * hour's mail is used up in the same commit, so that of two jobs only one gets to send.
 */
export function takeDigest<T>(
  memberId: number,
  matchIds: number[],
  choose: (chat: StoredConversation) => T[],
  now: Date,
): Promise<{ chats: StoredConversation[]; news: T[] }> {
  return transact(async (transaction) => {
    const mailing = (await transaction.get(mailingRef(memberId))).data();
    if (isRecent(mailing?.last_sent_at, now)) return { chats: [], news: [] };
    const refs = matchIds.map((matchId) => conversationRef(memberId, matchId));
    const chats = (await readAll(transaction, refs)).flatMap((chat) =>
      chat?.unmailed?.length ? [chat] : [],
    );
    const news = chats.flatMap(choose);
    for (const { match_id } of chats) {
      transaction.update(conversationRef(memberId, match_id), { unmailed: [] });
    }
    if (news.length > 0) {
      transaction.set(mailingRef(memberId), { last_sent_at: Timestamp.fromDate(now) });
    }
    return { chats, news };
  });
}

/** Undoes a claim whose mail did not go, but for the chats that have been read or ended since. */
export function putDigestBack(memberId: number, claimed: StoredConversation[]): Promise<void> {
  return transact(async (transaction) => {
    const refs = claimed.map(({ match_id }) => conversationRef(memberId, match_id));
    const current = await readAll(transaction, refs);
    for (const [index, { match_id, unmailed = [] }] of claimed.entries()) {
      const chat = current[index];
      if (!chat || (chat.opened && chat.unread === 0)) continue;
      transaction.update(conversationRef(memberId, match_id), {
        unmailed: FieldValue.arrayUnion(...unmailed),
      });
    }
    transaction.delete(mailingRef(memberId));
  });
}
