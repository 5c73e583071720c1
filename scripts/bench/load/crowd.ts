import type { Outcome } from '../../../functions/src/dating/matching/decide';
import type { Message } from '../../../functions/src/shared/api/messages';
import { pick } from '../../../functions/src/shared/records';
import { likeRequest, type Member } from '../shared/members';
import type { Client } from './client';
import { lineOf } from './lines';

/** Each member likes this many neighbours on either side of a ring, and is liked back. */
const REACH = 2;
const READ_EVERY = 10;
const REACT_EVERY = 9;
const UNSEND_EVERY = 19;
const BROWSE_EVERY = 25;

type Told = Pick<Message, 'id' | 'from_user_id' | 'content' | 'reply_to' | 'reactions'>;

export interface Chat {
  members: [Member, Member];
  /** Every match id that a reply named. There must be one. */
  matchIds: Set<number>;
  /** The messages that the server acknowledged, in the order of sending, and what became of them. */
  sent: Told[];
  /** Repeats of one send that were answered with different messages. */
  doubled: number;
}

export function planChats(members: Member[]): Chat[] {
  return members.flatMap((member, index) =>
    Array.from({ length: REACH }, (_, step) => ({
      members: [member, members[(index + step + 1) % members.length]!] as [Member, Member],
      matchIds: new Set<number>(),
      sent: [],
      doubled: 0,
    })),
  );
}

async function like(client: Client, member: Member, chat: Chat): Promise<void> {
  const other = chat.members.find((each) => each !== member)!;
  const outcomes = await client.timed<Outcome>('Like', likeRequest(member, other));
  for (const { match_id } of outcomes) if (match_id !== null) chat.matchIds.add(match_id);
}

async function browse(client: Client, { token }: Member, line: number): Promise<void> {
  await client.timed('Feed page', { method: 'GET', path: '/matches/search', token });
  await client.timed('Profile edit', {
    method: 'PUT',
    path: '/profiles/me',
    body: { height_cm: 150 + (line % 50) },
    token,
  });
}

async function allowPhotos(client: Client, chat: Chat, sender: Member, path: string) {
  const { token } = chat.members.find((each) => each !== sender)!;
  await client.timed('Allow photos', {
    method: 'PUT',
    path: `${path}/settings`,
    body: { allow_photos: true },
    token,
  });
}

/** To the partner's last message. */
async function react(client: Client, { id, token }: Member, path: string, chat: Chat) {
  const told = chat.sent.findLast(
    ({ from_user_id, content }) => from_user_id !== id && content.startsWith('Line'),
  );
  if (!told) return;
  const body = { emoji: '👍' };
  await client.timed('Reaction', {
    method: 'PUT',
    path: `${path}/${told.id}/reaction`,
    body,
    token,
  });
  told.reactions = [{ user_id: id, ...body }];
}

/** One member's visit: likes, then messages to whoever has liked back, one after another with no pause. */
export async function visit(
  client: Client,
  member: Member,
  chats: Chat[],
  messages: number,
  onSent: () => void,
) {
  const { token } = member;
  for (const chat of chats) await like(client, member, chat);
  for (let line = 1; line <= messages; line++) {
    const chat = chats[line % chats.length]!;
    // Liking again changes nothing, and tells whether the other has liked back by now.
    while (chat.matchIds.size === 0) await like(client, member, chat);
    const path = `/messages/${[...chat.matchIds][0]}`;
    const { kind, suffix, body } = lineOf(member.id, line, chat.sent.at(-1)?.id);
    if (kind === 'Photo') await allowPhotos(client, chat, member, path);
    const [message, ...repeats] = await client.timed<Message>(kind, {
      method: 'POST',
      path: path + suffix,
      body,
      token,
    });
    const [kept] =
      line % UNSEND_EVERY === 0
        ? await client.timed<Message>('Unsend', {
            method: 'DELETE',
            path: `${path}/${message.id}`,
            token,
          })
        : [message];
    chat.sent.push(pick(kept, ['id', 'from_user_id', 'content', 'reply_to', 'reactions']));
    chat.doubled += repeats.filter(({ id }) => id !== message.id).length;
    if (line % REACT_EVERY === 0) await react(client, member, path, chat);
    onSent();
    if (line % READ_EVERY === 0)
      await client.timed('Mark read', { method: 'POST', path: `${path}/read`, token });
    if (line % BROWSE_EVERY === 0) await browse(client, member, line);
  }
}
