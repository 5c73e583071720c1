import { isDeepStrictEqual } from 'node:util';
import { chatFolder } from '../../../functions/src/dating/chat/attachments/chat-files';
import { matches, messagesOf } from '../../../functions/src/dating/chat/chat-store';
import { findProblems } from '../../../functions/src/operations/integrity/check-all';
import { problemsOf } from '../../../functions/src/operations/integrity/snapshot';
import { withBucket } from '../../../functions/src/platform/storage';
import type { Chat } from './crowd';

async function verifyChat({ members, matchIds, sent, doubled }: Chat): Promise<string[]> {
  const [matchId = 0] = matchIds;
  const { docs } = await messagesOf(matchId).orderBy('seq').get();
  const stored = docs.map((message) => {
    const { id, from_user_id, content, reply_to = null, reactions = [] } = message.data();
    return { id, from_user_id, content, reply_to, reactions };
  });
  const files = await Promise.all(
    members.map(({ id }) =>
      withBucket((storage) => storage.getFiles({ prefix: chatFolder(id, matchId) })),
    ),
  );
  const names = new Set(files.flatMap(([found]) => found.map(({ name }) => name)));
  const from = (list: Chat['sent'], id: number) =>
    list.filter(({ from_user_id }) => from_user_id === id);
  return problemsOf(`match ${matchId}`, {
    'the replies did not name exactly one match': matchIds.size !== 1,
    'a message has lost its file': docs
      .map((message) => message.data().attachment)
      .some((each) => each && !names.has(each.file)),
    'a repeated send got another message': doubled > 0,
    'the stored messages are not the acknowledged ones, in order': members.some(
      ({ id }) => !isDeepStrictEqual(from(stored, id), from(sent, id)),
    ),
  });
}

/** What the members were told, held against what is stored, and then the operator's own check. */
export async function verify(chats: Chat[]): Promise<string[]> {
  const { count } = (await matches.count().get()).data();
  const problems =
    count === chats.length ? [] : [`${count} matches for ${chats.length} mutual pairs`];
  for (const chat of chats) problems.push(...(await verifyChat(chat)));
  return [...problems, ...(await findProblems())];
}
