import { useMutation } from '@tanstack/react-query';
import { getDocs, limit, orderBy, query, type Timestamp } from 'firebase/firestore';
import { useEffect, useState } from 'react';
import { useFirestoreCollectionData } from 'reactfire';
import type { Message } from '@shared/api/chat';
import type { MessageDocument } from '@shared/documents';
import { api } from '@/lib/api';
import { liveCollection } from '@/lib/live/firestore';
import { fromDocument, mergeMessages } from './thread';

const PAGE = 40;
/** Few, because a listener may be sent its whole window again at every change. */
const LIVE = 2;

const newest = (matchId: number, count: number) =>
  query(
    liveCollection<MessageDocument<Timestamp>>(`matches/${matchId}/messages`),
    orderBy('seq', 'desc'),
    limit(count),
  );

/** Empty on failure: the messages before the live ones are then loaded as older ones are. */
async function loadNewestPage(matchId: number) {
  const page = await getDocs(newest(matchId, PAGE)).catch(() => undefined);
  return page?.docs.map((message) => message.data()) ?? [];
}

/** A chat's messages, oldest first: one page on opening, new ones live, and older pages on request. */
export function useThread(matchId: number) {
  const { data, status } = useFirestoreCollectionData(newest(matchId, LIVE));
  const live = status === 'success' ? data : undefined;

  // Messages that slide out of the listener's window stay on screen.
  const [thread, setThread] = useState<{ merged?: typeof live; messages: Message[] }>({
    messages: [],
  });
  const leavesGap = (live?.at(-1)?.seq ?? 1) > (thread.messages.at(-1)?.seq ?? 0) + 1;
  if (live && !leavesGap && thread.merged !== live) {
    setThread({ merged: live, messages: mergeMessages(thread.messages, live.map(fromDocument)) });
  }
  useEffect(() => {
    if (!live || !leavesGap) return;
    void loadNewestPage(matchId).then((page) => {
      const found = [...page, ...live].map(fromDocument);
      setThread((known) => ({ merged: live, messages: mergeMessages(known.messages, found) }));
    });
  }, [live, leavesGap, matchId]);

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
