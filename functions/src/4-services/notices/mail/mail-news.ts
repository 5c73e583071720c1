import type { Timestamp } from 'firebase-admin/firestore';
import { NEWS_KINDS, type StoredConversation } from '../../../2-dating/chat/chat-store';
import { db } from '../../../platform/firebase';
import { inLanguage } from '../../../platform/language/in-language';
import { letterTo } from '../../../platform/mail/letter';
import { MailDeferred, type Send, withMailer } from '../../../platform/mail/send-mail';
import type { Preferences } from '../../../shared/settings';
import { loadPartnerName, loadRecipient } from '../parties';
import { unreadNews } from '../unread-news';
import { workThrough } from '../work-through';
import { hasWaited, isRecent, lastMailedAt, putDigestBack, takeDigest } from './digest-queue';
import { type ChatNews, digestWording } from './digest-wording';

async function unmailedChatsByMember(): Promise<Map<number, StoredConversation[]>> {
  const conversations = db.collectionGroup('conversations');
  const found = await conversations.where('unmailed', 'array-contains-any', NEWS_KINDS).get();
  const byMember = new Map<number, StoredConversation[]>();
  for (const chat of found.docs) {
    const memberId = Number(chat.ref.parent.parent?.id);
    byMember.set(memberId, [...(byMember.get(memberId) ?? []), chat.data() as StoredConversation]);
  }
  return byMember;
}

/** None, if all that has come since the last mail holds a hidden word. */
async function countNews(
  memberId: number,
  chat: StoredConversation,
  wants: Preferences,
  since?: Timestamp,
) {
  const { unread, latest } = await unreadNews(memberId, chat, wants);
  const isStale =
    wants.hidden_words.length > 0 && since && latest && latest.toMillis() <= since.toMillis();
  return isStale ? 0 : unread;
}

function wantedNews(
  chat: StoredConversation,
  name: string,
  wants: Preferences,
  news: number,
): ChatNews[] {
  const { match_id: matchId, opened, unmailed = [] } = chat;
  const isNewMatch = wants.mail_matches && unmailed.includes('match') && !opened;
  const unread =
    wants.mail_messages && unmailed.includes('message') ? Math.min(news, chat.unread) : 0;
  return isNewMatch || unread > 0 ? [{ matchId, name, isNewMatch, unread }] : [];
}

async function mailMember(send: Send, memberId: number, found: StoredConversation[], now: Date) {
  const lastMail = await lastMailedAt(memberId);
  if (isRecent(lastMail, now)) return;
  const recipient = await loadRecipient(memberId, now);
  const names = new Map<number, string | undefined>();
  const counts = new Map<number, number>();
  if (recipient) {
    for (const chat of found) {
      const name = await inLanguage(recipient.language, () =>
        loadPartnerName(chat.partner_id, now),
      );
      names.set(chat.partner_id, name);
      counts.set(chat.match_id, await countNews(memberId, chat, recipient.preferences, lastMail));
    }
  }
  const choose = (chat: StoredConversation) => {
    const name = names.get(chat.partner_id);
    return recipient && name
      ? wantedNews(chat, name, recipient.preferences, counts.get(chat.match_id) ?? 0)
      : [];
  };

  // News that is still fresh goes along with the old, but never sets a mail off by itself.
  const wanted = found.filter((chat) => choose(chat).length > 0);
  const waited = await Promise.all(wanted.map((chat) => hasWaited(memberId, chat, now)));
  if (wanted.length > 0 && !waited.includes(true)) return;

  const matchIds = found.map(({ match_id }) => match_id);
  const { chats, news } = await takeDigest(memberId, matchIds, choose, now);
  if (!recipient || news.length === 0) return;
  try {
    await send(letterTo(recipient, () => digestWording(memberId, news)));
  } catch (error) {
    // After any other failure the mail may have gone, and a lost one is better than a double.
    if (error instanceof MailDeferred) await putDigestBack(memberId, chats);
    throw error;
  }
}

/** Sends one mail to each member who is away from a new match or an unread message. */
export async function mailNews(now: Date): Promise<void> {
  const members = [...(await unmailedChatsByMember())];
  await withMailer((send) =>
    workThrough(members, ([memberId, chats]) => mailMember(send, memberId, chats, now)),
  );
}
