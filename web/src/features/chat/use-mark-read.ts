import { useEffect } from 'react';
import { api } from '@/lib/api';
import type { LiveConversation } from '@/lib/live/use-live-conversation';
import { useIsOnline, useIsVisible } from './browser-status';

/** Tells the server that the chat has been opened, and the last message that has been on screen. */
export function useMarkRead(conversation: LiveConversation, seenSeq: number): void {
  const [isVisible, isOnline] = [useIsVisible(), useIsOnline()];

  useEffect(() => {
    const { match_id: matchId, opened, unread, read_seq } = conversation;
    const hasNews = unread > 0 ? seenSeq > read_seq : !opened;
    if (!isVisible || !isOnline || !hasNews) return;
    const call = { params: { matchId }, body: { up_to_seq: seenSeq } };
    // A failure is harmless: the next message, or the next look at the tab, tries again.
    api('POST /v1/messages/:matchId/read', call).catch(() => null);
  }, [isVisible, isOnline, conversation, seenSeq]);
}
