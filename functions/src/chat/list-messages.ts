import { notFound } from '../platform/errors';
import type { Message } from '../shared/api/chat';
import { conversationRef, messagesOf, requireConversation } from './chat-store';
import { messageView } from './chat-views';
import { sharesReceipts } from './read-receipts';

/** The newest messages before a message id, oldest first. Receipts from before they were turned off are hidden. */
export async function listMessages(
  memberId: number,
  matchId: number,
  { before, limit }: { before?: number; limit: number },
): Promise<Message[]> {
  const conversation = requireConversation((await conversationRef(memberId, matchId).get()).data());
  let newestFirst = messagesOf(matchId).orderBy('seq', 'desc').limit(limit);
  if (before !== undefined) {
    const anchor = (await messagesOf(matchId).doc(String(before)).get()).data();
    if (!anchor) throw notFound('This chat has no such message.');
    newestFirst = newestFirst.startAfter(anchor.seq);
  }
  const [page, showsReceipts] = await Promise.all([
    newestFirst.get(),
    sharesReceipts(memberId, conversation.partner_id),
  ]);
  return page.docs
    .map((message) => messageView({ ...message.data(), ...(!showsReceipts && { read_at: null }) }))
    .reverse();
}
