import type { Timestamp } from 'firebase-admin/firestore';
import {
  conversationRef,
  type StoredConversation,
  unreadMessages,
} from '../../../dating/chat/chat-store';
import { collection, readAll } from '../../../platform/firebase';
import { isWaiting, queueMail } from '../../../platform/mail/mail-queue';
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
 * Takes the chats' news, and queues one digest of what `isWanted`. While an earlier digest is waiting
 * to be sent, the news stays for the next one.
 */
export function queueDigest(
  memberId: number,
  matchIds: number[],
  isWanted: (chat: StoredConversation) => boolean,
  now: Date,
): Promise<void> {
  return transact(async (transaction) => {
    const mailing = (await transaction.get(mailingRef(memberId))).data();
    if (isRecent(mailing?.last_sent_at, now) || (await isWaiting(transaction, memberId, 'digest')))
      return;
    const refs = matchIds.map((matchId) => conversationRef(memberId, matchId));
    const taken = (await readAll(transaction, refs)).flatMap((chat) =>
      chat?.unmailed?.length ? [chat] : [],
    );
    for (const { match_id } of taken) {
      transaction.update(conversationRef(memberId, match_id), { unmailed: [] });
    }
    const chats = taken
      .filter(isWanted)
      .map(({ match_id, unmailed = [] }) => ({ match_id, news: unmailed }));
    if (chats.length > 0)
      queueMail(transaction, { kind: 'digest', member_id: memberId, chats }, now);
  });
}
