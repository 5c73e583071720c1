// Writes a member's past straight into Firestore, as the product would have stored it.
import { randomBytes } from 'node:crypto';
import { messagesOf } from '../../../functions/src/dating/chat/chat-store';
import { openMatch } from '../../../functions/src/dating/chat/match-lifecycle';
import { readPairs } from '../../../functions/src/dating/matching/relations/read-pairs';
import { savePairs } from '../../../functions/src/dating/matching/relations/save-pairs';
import { mediaFolder, saveFile } from '../../../functions/src/members/media/media-files';
import { updateProfile } from '../../../functions/src/members/profiles/profile-store';
import { db } from '../../../functions/src/platform/firebase';
import { randomId } from '../../../functions/src/platform/ids';
import { transact } from '../../../functions/src/platform/transact';
import { MEDIA } from '../../../functions/src/shared/limits';

/** Two years of daily use. */
const BUSY = { matches: 270, decisions: 5000, messagesPerMatch: 40 };
const VIDEO_BYTES = 10 * 1024 * 1024;
const PAIRS_AT_ONCE = 100;

function addPairs(id: number, count: number, matched: boolean): Promise<number[]> {
  return transact(async (transaction) => {
    const couples = Array.from({ length: count }, (): [number, number] => [id, randomId()]);
    const { pairs, lists } = await readPairs(transaction, couples);
    const changes = pairs.map((before) => {
      const match_id = matched ? openMatch(transaction, before.members, [], new Date()) : null;
      const liked_by = matched ? before.members : [id];
      return { before, after: { ...before, liked_by, matched, match_id } };
    });
    savePairs(lists, changes, new Date());
    return changes.flatMap(({ after }) => after.match_id ?? []);
  });
}

async function addChat(id: number, matchId: number): Promise<void> {
  const batch = db.batch();
  for (let seq = 1; seq <= BUSY.messagesPerMatch; seq++) {
    const content = `That sounds lovely, shall we say around seven? (${randomId()})`;
    const [from_user_id, to_user_id] = seq % 2 ? [id, 0] : [0, id];
    const message = {
      match_id: matchId,
      seq,
      from_user_id,
      to_user_id,
      content,
      created_at: new Date(),
      revision: 0,
    };
    batch.set(db.doc(`${messagesOf(matchId).path}/${randomId()}`), message);
  }
  await batch.commit();
}

async function addVideos(id: number): Promise<void> {
  for (let count = 1; count < MEDIA.items; count++) {
    const file = `${mediaFolder(id)}${count}.mp4`;
    await saveFile(file, randomBytes(VIDEO_BYTES), 'video/mp4', 'token');
    const shown = { thumbnail: null, copies: [], placeholder: null, width: 1920, height: 1080 };
    const item = { id: count, kind: 'video', file, token: 'token', ...shown } as const;
    await updateProfile({ id }, new Date(), (old) => ({ ...old, media: [...old.media, item] }));
  }
}

export async function addHistory(id: number, times: number): Promise<void> {
  await addVideos(id);
  const matches = BUSY.matches * times;
  for (const [total, matched] of [
    [BUSY.decisions * times - matches, false],
    [matches, true],
  ] as const) {
    for (let left = total; left > 0; left -= PAIRS_AT_ONCE) {
      const matchIds = await addPairs(id, Math.min(left, PAIRS_AT_ONCE), matched);
      await Promise.all(matchIds.map((matchId) => addChat(id, matchId)));
    }
  }
}
