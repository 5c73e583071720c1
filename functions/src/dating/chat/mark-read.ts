import { FieldValue, Timestamp } from 'firebase-admin/firestore';
import { type ChatEdit, editChat } from './chat-edit';
import { countUnopened, messageRef, type StoredMessage, unreadMessages } from './chat-store';
import { endLiveExchange } from './live-exchange';
import { sharesReceipts } from './read-receipts';

const MESSAGES_PER_TRANSACTION = 400;

async function oldestUnread({ memberId, conversation }: ChatEdit, upToSeq: number) {
  const { unread, read_seq, changed } = conversation;
  // Mostly there is one, and the conversation has a copy of it.
  if (unread === 1 && changed?.to_user_id === memberId && changed.seq > read_seq && !changed.unsent)
    return changed.seq <= upToSeq ? [changed] : [];
  const query = unreadMessages(memberId, conversation).endAt(upToSeq);
  const { docs } = await query.limit(MESSAGES_PER_TRANSACTION).get();
  return docs.map((found) => found.data());
}

function leaveReceipts(chat: ChatEdit, marked: StoredMessage[], now: Date): void {
  for (const { match_id, id } of marked)
    chat.transaction.update(messageRef(match_id, id), { read_at: Timestamp.fromDate(now) });
  chat.updateTheirs({ receipt_seq: marked.at(-1)!.seq });
}

/** Marks the oldest unread messages. Says how many stay unread, and whether it reached `upToSeq`. */
export async function markSome(chat: ChatEdit, upToSeq: number, now: Date) {
  const { memberId, conversation, transaction } = chat;
  const nothing = { unread: conversation.unread, isThrough: true };
  if (conversation.unread === 0 || conversation.read_seq >= upToSeq) return nothing;

  const [marked, leavesReceipts] = await Promise.all([
    oldestUnread(chat, upToSeq),
    sharesReceipts(memberId, conversation.partner_id, transaction.unwatched),
  ]);
  if (marked.length === 0) return nothing;
  // The partner's browser can read these documents, so a hidden receipt must not be written.
  if (leavesReceipts) leaveReceipts(chat, marked, now);
  const unread = conversation.unread - marked.filter(({ unsent }) => !unsent).length;
  chat.updateOwn({ unread, read_seq: marked.at(-1)!.seq });
  if (unread === 0) chat.updateOwn({ unmailed: [], held_push: FieldValue.delete() });
  return { unread, isThrough: marked.length < MESSAGES_PER_TRANSACTION };
}

/** Also marks the chat opened. A member who `hasLeft` no longer has it on screen. */
export async function markRead(
  memberId: number,
  matchId: number,
  now: Date,
  { upToSeq = Number.MAX_SAFE_INTEGER, hasLeft = false } = {},
): Promise<void> {
  async function mark(chat: ChatEdit) {
    const { unread, isThrough } = await markSome(chat, upToSeq, now);
    if (!chat.conversation.opened) {
      chat.updateOwn({ opened: true, unmailed: unread > 0 ? FieldValue.arrayRemove('match') : [] });
      countUnopened(chat.transaction, memberId, -1);
    }
    if (hasLeft && isThrough) endLiveExchange(chat, unread, now);
    return isThrough;
  }
  while (!(await editChat(memberId, matchId, mark)));
}
