import { useEffect } from 'react';
import type { LiveConversation } from '@/lib/live/use-live-conversation';
import { noteSeen, reportSoon, startReading } from '@/lib/reading';
import { useIsOnline, useIsVisible } from './browser-status';

/** Tells the server that the chat has been opened, and the last message that has been on screen. */
export function useMarkRead(conversation: LiveConversation, seenSeq: number): void {
  const [isVisible, isOnline] = [useIsVisible(), useIsOnline()];
  const matchId = conversation.match_id;

  useEffect(() => {
    if (!isVisible) return;
    const stop = startReading(matchId);
    // A page that is being closed is not drawn again, so no effect would end in time.
    const stopIfHidden = () => document.visibilityState === 'hidden' && stop();
    document.addEventListener('visibilitychange', stopIfHidden);
    return () => {
      document.removeEventListener('visibilitychange', stopIfHidden);
      stop();
    };
  }, [isVisible, matchId]);

  useEffect(() => {
    if (!isVisible) return;
    noteSeen(matchId, seenSeq);
    const { opened, unread, read_seq, last_message, partner_id } = conversation;
    const hasNews = unread > 0 ? seenSeq > read_seq : !opened;
    // A photo, a voice note or a date is an answer too, but marks nothing.
    const isUnanswered = last_message?.from_user_id === partner_id;
    if (isOnline && hasNews) return reportSoon(matchId, isUnanswered);
  }, [isVisible, isOnline, matchId, conversation, seenSeq]);
}
