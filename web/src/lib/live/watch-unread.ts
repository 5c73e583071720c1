import { onSnapshot, query, where } from 'firebase/firestore';
import { useEffect } from 'react';
import { create } from 'zustand';
import { useInbox } from '../inbox';
import { isSeen, useReading } from '../reading';
import { liveCollection } from './firestore';
import type { LiveConversation } from './use-live-conversation';

const onScreen = create<{ rows?: LiveConversation[] }>(() => ({}));

/** For a screen that listens to the latest conversations anyway. */
export function useCountUnreadFrom(rows: LiveConversation[] | undefined): void {
  useEffect(() => onScreen.setState({ rows }), [rows]);
  useEffect(() => () => onScreen.setState({ rows: undefined }), []);
}

/**
 * Keeps the count of unread messages live. Its own listener rests while a screen's rows hold every
 * unread chat, since any new message brings its chat among those.
 */
export function watchUnread(memberId: number, onError: () => void): () => void {
  const all = liveCollection<LiveConversation>(`inboxes/${memberId}/conversations`);
  let unread: LiveConversation[] | undefined;
  let stopOwn: (() => void) | undefined;

  function count(rows: LiveConversation[]) {
    unread = rows.filter((row) => row.unread > 0);
    const unseen = unread.filter((row) => !isSeen(row, useReading.getState()));
    const messages = unseen.reduce((sum, row) => sum + row.unread, 0);
    const matchesWithUnread = unseen.filter((row) => !row.opened).length;
    const shown = useInbox.getState();
    if (messages !== shown.messages || matchesWithUnread !== shown.matchesWithUnread)
      useInbox.setState({ messages, matchesWithUnread });
  }

  function chooseSource() {
    const { rows } = onScreen.getState();
    if (rows && unread?.every(({ match_id }) => rows.some((row) => row.match_id === match_id))) {
      stopOwn?.();
      stopOwn = undefined;
      return count(rows);
    }
    stopOwn ??= onSnapshot(
      query(all, where('unread', '>', 0)),
      ({ docs }) => {
        count(docs.map((chat) => chat.data()));
        chooseSource();
      },
      onError,
    );
  }

  chooseSource();
  const stopFollowing = onScreen.subscribe(chooseSource);
  const stopRecounting = useReading.subscribe(() => unread && count(unread));
  return () => {
    stopRecounting();
    stopFollowing();
    stopOwn?.();
  };
}
