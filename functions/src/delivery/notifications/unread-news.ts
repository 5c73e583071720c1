import type { Timestamp } from 'firebase-admin/firestore';
import { type StoredConversation, unreadMessages } from '../../dating/chat/chat-store';
import { holdsHiddenWord } from '../../shared/hidden-words';
import type { Preferences } from '../../shared/settings';

const MESSAGES_SEARCHED = 200;

/** How many of a chat's unread messages a notification may tell of, and when the latest of them came. */
export async function unreadNews(
  memberId: number,
  chat: StoredConversation,
  { hidden_words }: Preferences,
): Promise<{ unread: number; latest: Timestamp | undefined }> {
  const endsWithNews = chat.last_message?.from_user_id !== memberId;
  if ((hidden_words.length === 0 && endsWithNews) || chat.unread === 0)
    return { unread: chat.unread, latest: chat.updated_at };
  const { docs } = await unreadMessages(memberId, chat).limit(MESSAGES_SEARCHED).get();
  const news = docs
    .map((message) => message.data())
    .filter(({ unsent, content }) => !unsent && !holdsHiddenWord(content, hidden_words));
  return { unread: news.length, latest: news.at(-1)?.created_at };
}
