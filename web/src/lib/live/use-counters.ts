import { useFirestoreDocData } from 'reactfire';
import type { Counters } from '@shared/api/chat';
import { useMe } from '../session/session';
import { liveDocument } from './firestore';

/** New matches and unread messages, live. Use it inside a `LiveBoundary`. */
export function useCounters(): Counters {
  const { data } = useFirestoreDocData(liveDocument<Counters>(`inboxes/${useMe().id}`));
  return { matches: data?.matches ?? 0, messages: data?.messages ?? 0 };
}
