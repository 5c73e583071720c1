import {
  doc,
  getDoc,
  getDocsFromServer,
  limit,
  orderBy,
  query,
  type Timestamp,
  where,
} from 'firebase/firestore';
import type { Message } from '@shared/api/messages';
import type { MessageDocument } from '@shared/documents';
import { PAGE_SIZE } from '@shared/limits';
import { messageFor } from '@shared/messages';
import { api, API_BASE } from '@/lib/api';
import { liveCollection } from '@/lib/live/firestore';
import type { LiveConversation } from '@/lib/live/use-live-conversation';

const PAGE = 40;

type Stored = MessageDocument<Timestamp>;

const messagesOf = (matchId: number) => liveCollection<Stored>(`matches/${matchId}/messages`);

export const fromDocument = (ownId: number, stored: Stored) =>
  messageFor({ id: ownId, origin: API_BASE }, stored);

export const fetchPage = (matchId: number, before: number | undefined) =>
  api('GET /v1/messages/:matchId', { params: { matchId }, query: { before, limit: PAGE } });

/** Long enough to begin before the first unread message, which is where the chat opens. */
function firstPageSize(conversation: LiveConversation | undefined): number {
  const sinceRead = conversation?.unread ? conversation.last_seq - conversation.read_seq : 0;
  return Math.min(Math.max(PAGE, sinceRead + 1), PAGE_SIZE.messages.max);
}

/** All that has changed since a revision or, without one, the newest page. */
export async function loadChanges(
  ownId: number,
  matchId: number,
  since: number | undefined,
  conversation: LiveConversation | undefined,
) {
  const { docs } = await getDocsFromServer(
    since === undefined
      ? query(messagesOf(matchId), orderBy('seq', 'desc'), limit(firstPageSize(conversation)))
      : query(messagesOf(matchId), where('revision', '>', since)),
  );
  return docs.map((found) => fromDocument(ownId, found.data()));
}

export async function loadMessage(ownId: number, matchId: number, id: number): Promise<Message[]> {
  const stored = (await getDoc(doc(messagesOf(matchId), String(id)))).data();
  return stored ? [fromDocument(ownId, stored)] : [];
}
