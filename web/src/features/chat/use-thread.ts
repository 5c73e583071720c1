import { useMutation } from '@tanstack/react-query';
import { limit, orderBy, query, type Timestamp } from 'firebase/firestore';
import { useState } from 'react';
import { useFirestoreCollectionData } from 'reactfire';
import type { Message } from '@shared/api/chat';
import type { MessageDocument } from '@shared/documents';
import { api } from '@/lib/api';
import { liveCollection } from '@/lib/live/firestore';
import { fromDocument, mergeMessages } from './thread';

const PAGE = 40;

/** A chat's messages, oldest first: the newest page live, and older pages on request. */
export function useThread(matchId: number) {
  const all = liveCollection<MessageDocument<Timestamp>>(`matches/${matchId}/messages`);
  const { data: latest, status } = useFirestoreCollectionData(
    query(all, orderBy('seq', 'desc'), limit(PAGE)),
  );

  // Messages that slide out of the listener's window stay on screen.
  const [thread, setThread] = useState<{ merged?: typeof latest; messages: Message[] }>({
    messages: [],
  });
  if (status === 'success' && thread.merged !== latest) {
    setThread({
      merged: latest,
      messages: mergeMessages(thread.messages, latest.map(fromDocument)),
    });
  }

  const older = useMutation({
    mutationFn: (before: number) =>
      api('GET /v1/messages/:matchId', { params: { matchId }, query: { before, limit: PAGE } }),
    onSuccess: (page) =>
      setThread((known) => ({ ...known, messages: mergeMessages(page, known.messages) })),
  });

  const [first] = thread.messages;
  return {
    messages: thread.messages,
    isLoading: thread.merged === undefined,
    hasOlder: first !== undefined && first.seq > 1,
    olderStatus: older.status,
    loadOlder: () => {
      if (first && !older.isPending) older.mutate(first.id);
    },
  };
}

export type Thread = ReturnType<typeof useThread>;
