// A member who has just written, and still has the chat on screen, is in a live exchange. Their page may
// wait to mark a reply read until their own next message, so the reply's push is held back meanwhile.
import { FieldValue, Timestamp } from 'firebase-admin/firestore';
import { ifAhead } from '../../platform/access';
import { collectionGroup, readAll } from '../../platform/firebase';
import { transactWithoutLocks } from '../../platform/optimistic';
import { queuePush } from '../../platform/push-queue';
import { workThrough } from '../../platform/work-through';
import { LIVE_EXCHANGE_MS } from '../../shared/limits';
import { ChatEdit } from './chat-edit';
import type { StoredConversation } from './chat-store';

const CHATS_PER_RUN = 1000;

/** With each message, its sender says afresh whether they have the chat on screen. */
export function noteLiveExchange(chat: ChatEdit, isLive: boolean, now: Date): void {
  const until = Timestamp.fromMillis(now.getTime() + LIVE_EXCHANGE_MS);
  chat.updateOwn({ live_until: isLive ? until : FieldValue.delete() });
}

/** Holds the push for a message that came `at`, and says whether it did. */
export function holdPush(chat: ChatEdit, theirs: StoredConversation, at: Timestamp, now: Date) {
  const until = ifAhead(theirs.live_until, now);
  if (!until) return false;
  const { since = at, due_at = until } = theirs.held_push ?? {};
  chat.updateTheirs({ held_push: { since, at, due_at } });
  return true;
}

function releasePush(chat: ChatEdit, unread: number): void {
  const { held_push, match_id } = chat.conversation;
  if (!held_push) return;
  chat.updateOwn({ held_push: FieldValue.delete() });
  const { since, at } = held_push;
  if (unread > 0)
    queuePush(chat.transaction, { member_id: chat.memberId, match_id, kind: 'message', since, at });
}

export function endLiveExchange(chat: ChatEdit, unread: number, now: Date): void {
  if (ifAhead(chat.conversation.live_until, now)) noteLiveExchange(chat, false, now);
  releasePush(chat, unread);
}

/** For a member who has not scrolled to a message, or whose page went away without saying so. */
export async function releaseHeldPushes(now: Date): Promise<void> {
  const { docs } = await collectionGroup<StoredConversation>('conversations')
    .where('held_push.due_at', '<=', Timestamp.fromDate(now))
    .limit(CHATS_PER_RUN)
    .get();
  await workThrough(docs, ({ ref, id }) =>
    transactWithoutLocks(Number(id), async (transaction) => {
      const [found] = await readAll(transaction, [ref]);
      if (!found?.held_push || ifAhead(found.held_push.due_at, now)) return;
      const chat = new ChatEdit(transaction, Number(ref.parent.parent?.id), found);
      releasePush(chat, found.unread);
      chat.finish();
    }),
  );
}
