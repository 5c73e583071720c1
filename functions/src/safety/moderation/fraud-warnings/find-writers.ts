import type { Timestamp } from 'firebase-admin/firestore';
import pMap from 'p-map';
import { conversationRef, matchesOf, type StoredMessage } from '../../../dating/chat/chat-store';
import { pairsOf } from '../../../dating/matching/pairs';
import { withdrawnCommentsTo } from '../../../dating/matching/withdrawn-comments';
import { collectionGroup } from '../../../platform/firebase';
import { readInPages } from '../../../platform/read-in-pages';
import { transact } from '../../../platform/transact';

const CHATS_PER_PAGE = 100;
const QUERIES_AT_ONCE = 20;

export interface Writer {
  id: number;
  first_wrote_at: Timestamp | null;
}

/** An unsent message counts too, since it keeps its place. */
async function writerIn(matchId: number, id: number): Promise<Writer[]> {
  const { docs } = await collectionGroup<StoredMessage>('messages')
    .where('from_user_id', '==', id)
    .where('match_id', '==', matchId)
    .orderBy('seq')
    .limit(1)
    .get();
  return docs.map((first) => ({ id, first_wrote_at: first.data().created_at }));
}

/** A chat stays open after a ban. One whose member has not written yet is marked, in case they do. */
async function searchChat(matchId: number, id: number): Promise<Writer[]> {
  const found = await writerIn(matchId, id);
  if (found.length > 0) return found;
  await transact(async (transaction) => {
    const conversation = await transaction.get(conversationRef(id, matchId));
    if (conversation.exists && !conversation.data()?.check_first_message)
      transaction.update(conversation.ref, { check_first_message: true });
  });
  // They may have written just before the mark.
  return writerIn(matchId, id);
}

/**
 * Everyone whose words to an account are still kept, a page at a time: in a chat, however it ended, or
 * with a like. Someone can come twice. The chats of those who are `known` are not searched.
 */
export async function* findWriters(aboutId: number, known: Set<number>): AsyncGenerator<Writer[]> {
  const commenters = (ids: number[]) =>
    [...new Set(ids)]
      .filter((id) => id !== aboutId && !known.has(id))
      .map((id) => ({ id, first_wrote_at: null }));

  for await (const page of readInPages(matchesOf(aboutId), CHATS_PER_PAGE)) {
    const chats = page
      .map((match) => match.data())
      .flatMap(({ id, members }) => members.map((member) => ({ id, memberId: Number(member) })))
      .filter(({ memberId }) => memberId !== aboutId && !known.has(memberId));
    const found = await pMap(chats, ({ id, memberId }) => searchChat(id, memberId), {
      concurrency: QUERIES_AT_ONCE,
    });
    yield found.flat();
  }
  for await (const page of readInPages(pairsOf(aboutId))) {
    const notes = page.flatMap((pair) => pair.data().note ?? []);
    yield commenters(notes.filter(({ comment }) => comment).map(({ by }) => by));
  }
  // Last, because that is where a comment goes when its pair drops it meanwhile.
  for await (const page of readInPages(withdrawnCommentsTo(aboutId)))
    yield commenters(page.map((comment) => comment.data().from_user_id));
}
