import type { Timestamp } from 'firebase/firestore';
import type { ConversationDocument } from '@shared/documents';
import { useMe } from '../session/session';
import { useLiveDocument } from './use-live-document';

export type LiveConversation = ConversationDocument<Timestamp>;

export type ConversationState =
  | { status: 'open'; conversation: LiveConversation }
  | { status: 'loading' | 'unreachable' | 'ended'; conversation?: never };

/** One of the member's conversations. With no id, nothing listens. */
export function useLiveConversation(matchId: number | undefined): ConversationState {
  const ownId = useMe().id;
  const { status, data, isFromCache } = useLiveDocument<LiveConversation>(
    matchId === undefined ? undefined : `inboxes/${ownId}/conversations/${matchId}`,
  );
  if (data) return { status: 'open', conversation: data };
  if (status === 'loading') return { status };
  // Offline, Firestore answers from its cache, where whatever it has not yet seen is missing.
  return { status: status === 'failed' || isFromCache ? 'unreachable' : 'ended' };
}
