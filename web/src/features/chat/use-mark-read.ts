import type { Timestamp } from 'firebase/firestore';
import { useEffect, useSyncExternalStore } from 'react';
import { useFirestoreDocData } from 'reactfire';
import type { ConversationDocument } from '@shared/documents';
import { api } from '@/lib/api';
import { liveDocument } from '@/lib/live/firestore';
import { useMe } from '@/lib/session/session';

function onPresenceChange(notify: () => void) {
  document.addEventListener('visibilitychange', notify);
  addEventListener('online', notify);
  addEventListener('offline', notify);
  return () => {
    document.removeEventListener('visibilitychange', notify);
    removeEventListener('online', notify);
    removeEventListener('offline', notify);
  };
}

const isPresent = () => document.visibilityState === 'visible' && navigator.onLine;

/** Marks the open chat read as messages come, but only while someone can be looking at it. */
export function useMarkRead(matchId: number, isShown: boolean) {
  const me = useMe();
  const path = `inboxes/${me.id}/conversations/${matchId}`;
  const { data: conversation, status } = useFirestoreDocData(
    liveDocument<ConversationDocument<Timestamp>>(path),
  );
  const canMark = useSyncExternalStore(onPresenceChange, isPresent) && isShown && !me.impersonated;

  useEffect(() => {
    if (!canMark || !conversation || (conversation.opened && conversation.unread === 0)) return;
    // A failure is harmless: the next message, or the next look at the tab, tries again.
    api('POST /v1/messages/:matchId/read', { params: { matchId } }).catch(() => undefined);
  }, [canMark, conversation, matchId]);

  return { conversation, isLoading: status === 'loading' };
}
