import { Timestamp } from 'firebase-admin/firestore';
import { db } from '../../platform/firebase';
import { ENDED_CHAT_KEPT_MS } from '../../shared/moderation';
import { deleteChatFiles } from '../chat/attachments/chat-files';
import { matches } from '../chat/chat-store';
import { forgetMatch } from './forget-member';

const CHATS_PER_RUN = 200;

/** However a match ended, nobody can read its chat, and it is kept only while it can be reported. */
export async function purgeEndedChats(now: Date): Promise<void> {
  const cutoff = Timestamp.fromMillis(now.getTime() - ENDED_CHAT_KEPT_MS);
  const due = await matches.where('ended_at', '<=', cutoff).limit(CHATS_PER_RUN).get();
  for (const match of due.docs) {
    const { id, members } = match.data();
    await deleteChatFiles(match.data());
    for (const part of await match.ref.listCollections()) await db.recursiveDelete(part);
    await forgetMatch(Number(members[0]), Number(members[1]), id, now);
    // Last, because it is what brings an interrupted purge back here.
    await match.ref.delete();
  }
}
