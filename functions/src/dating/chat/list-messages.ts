import type { Message } from '../../shared/api/messages';
import { messageRef, messagesOf, requireMessage, type StoredConversation } from './chat-store';
import { messageView } from './chat-views';
import { sharesReceipts } from './read-receipts';

/** The newest messages before a message id, oldest first. Receipts from before they were turned off are hidden. */
export async function listMessages(
  memberId: number,
  { match_id: matchId, partner_id }: StoredConversation,
  { before, limit }: { before?: number; limit: number },
): Promise<Message[]> {
  let newestFirst = messagesOf(matchId).orderBy('seq', 'desc').limit(limit);
  if (before !== undefined) {
    const anchor = requireMessage((await messageRef(matchId, before).get()).data());
    newestFirst = newestFirst.startAfter(anchor.seq);
  }
  const [page, showsReceipts] = await Promise.all([
    newestFirst.get(),
    sharesReceipts(memberId, partner_id),
  ]);
  return page.docs
    .map((message) =>
      messageView(memberId, { ...message.data(), ...(!showsReceipts && { read_at: null }) }),
    )
    .reverse();
}
