import { FieldValue, Timestamp } from 'firebase-admin/firestore';
import { readAll } from '../../platform/firebase';
import { transactWithoutLocks } from '../../platform/optimistic';
import { conversationRef, countUnopened, requireConversation, unreadMessages } from './chat-store';
import { sharesReceipts } from './read-receipts';

const MESSAGES_PER_TRANSACTION = 400;

/** Marks the oldest unread messages, and says whether any are left. */
function markSome(memberId: number, matchId: number, now: Date, upToSeq: number): Promise<boolean> {
  const ref = conversationRef(memberId, matchId);
  return transactWithoutLocks(matchId, async (transaction) => {
    const conversation = requireConversation((await readAll(transaction, [ref]))[0]);
    const isRead = conversation.unread === 0 || conversation.read_seq >= upToSeq;
    if (conversation.opened && isRead) return false;

    const [{ docs: marked }, leavesReceipts] = await Promise.all([
      unreadMessages(memberId, conversation).endAt(upToSeq).limit(MESSAGES_PER_TRANSACTION).get(),
      sharesReceipts(memberId, conversation.partner_id),
    ]);
    // The partner's browser listens to these documents, so a hidden receipt must not be written.
    for (const message of leavesReceipts ? marked : []) {
      transaction.update(message.ref, { read_at: Timestamp.fromDate(now) });
    }
    const unread = conversation.unread - marked.filter((message) => !message.data().unsent).length;
    transaction.update(ref, {
      opened: true,
      unmailed: unread > 0 ? FieldValue.arrayRemove('match') : [],
      unread,
      read_seq: marked.at(-1)?.data().seq ?? conversation.read_seq,
    });
    if (!conversation.opened) countUnopened(transaction, memberId, -1);
    return marked.length === MESSAGES_PER_TRANSACTION;
  });
}

export async function markRead(
  memberId: number,
  matchId: number,
  now: Date,
  upToSeq = Number.MAX_SAFE_INTEGER,
): Promise<void> {
  while (await markSome(memberId, matchId, now, upToSeq));
}
