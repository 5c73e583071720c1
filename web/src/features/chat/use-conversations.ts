import { documentId, limit, orderBy, query, type Timestamp, where } from 'firebase/firestore';
import { useFirestoreCollectionData } from 'reactfire';
import type { ConversationDocument } from '@shared/documents';
import { liveCollection } from '@/lib/live/firestore';
import { useMe } from '@/lib/session/session';

export type Conversation = ConversationDocument<Timestamp>;

export const CONVERSATIONS_PAGE = 100;

const conversationsOf = (memberId: number) =>
  liveCollection<Conversation>(`inboxes/${memberId}/conversations`);

const latest = (memberId: number, count: number) =>
  query(conversationsOf(memberId), orderBy('updated_at', 'desc'), limit(count));

/** The member's latest conversations, live. */
export function useConversations(count: number) {
  const { data, status } = useFirestoreCollectionData(latest(useMe().id, count));
  return { rows: status === 'success' ? data : [], isLoading: status === 'loading' };
}

/**
 * One conversation, live, or none if the match has ended. Equal queries share a listener, so one
 * that is on the list's first page costs no read of its own at each message.
 */
export function useConversation(matchId: number) {
  const ownId = useMe().id;
  const isThis = (row: Conversation) => row.match_id === matchId;
  const { rows, isLoading } = useConversations(CONVERSATIONS_PAGE);
  const { data, status } = useFirestoreCollectionData(
    isLoading || rows.some(isThis)
      ? latest(ownId, CONVERSATIONS_PAGE)
      : query(conversationsOf(ownId), where(documentId(), '==', String(matchId))),
  );
  return {
    conversation: status === 'success' ? data.find(isThis) : undefined,
    isLoading: status === 'loading',
  };
}
