// A member's chats for their export, with a few queries however many there are, and none held in memory.
import { db } from '../../platform/firebase';
import { readAsStream } from '../../platform/read-in-pages';
import { iso, isoOrNull } from '../../platform/times';
import { definedEntries } from '../../shared/records';
import { nameInArchive } from './attachments/chat-files';
import { type Match, matchesOf, type StoredMessage } from './chat-store';
import { originalsBy } from './unsend';

const SIDES = ['from_user_id', 'to_user_id'] as const;

/**
 * What a member sent, or got, by chat and then in order; `head` is the next. Chats are listed by
 * their ids as text, which is this order only among ids of one length.
 */
async function openMessages(side: (typeof SIDES)[number], memberId: number, idLength: number) {
  const rest = readAsStream(
    db
      .collectionGroup('messages')
      .where(side, '==', memberId)
      .where('match_id', '>=', 10 ** (idLength - 1))
      .where('match_id', '<', 10 ** idLength)
      .orderBy('match_id')
      .orderBy('seq'),
  );
  const take = async () => (await rest.next()).value as StoredMessage | undefined;
  return { head: await take(), take, close: () => rest.return() };
}
type Messages = Awaited<ReturnType<typeof openMessages>>;

function exported(message: StoredMessage, memberId: number) {
  const {
    id,
    from_user_id,
    kind = 'text',
    content,
    attachment,
    date,
    reply_to,
    reactions,
    unsent,
  } = message;
  return {
    ...{ id, from_user_id, kind, content, created_at: iso(message.created_at) },
    ...definedEntries({ date, reply_to, reactions, unsent }),
    ...(attachment && from_user_id === memberId && { file: nameInArchive(attachment.file) }),
  };
}

/** What the member has unsent and a report could still show. */
export async function* exportUnsent(memberId: number) {
  for await (const original of readAsStream(originalsBy(memberId)))
    yield { match_id: original.match_id, ...exported(original, memberId) };
}

async function* messagesIn(match: Match, sides: Messages[], memberId: number) {
  for (;;) {
    const [next] = sides
      .flatMap((side) =>
        side.head && side.head.match_id <= match.id ? { side, message: side.head } : [],
      )
      .sort((a, b) => a.message.match_id - b.message.match_id || a.message.seq - b.message.seq);
    if (!next) return;
    next.side.head = await next.side.take();
    const { match_id, from_user_id } = next.message;
    // Of a match that has ended, the partner's messages stay as hidden as they are on the site.
    if (match_id !== match.id || (match.status === 'ended' && from_user_id !== memberId)) continue;
    yield exported(next.message, memberId);
  }
}

/** The chats share their streams of messages, so each must be read to its end before the next. */
export async function* exportChats(memberId: number) {
  const matches: Match[] = [];
  for await (const match of readAsStream(matchesOf(memberId))) matches.push(match);
  const opened = new Map<number, Messages[]>();
  try {
    for (const match of matches) {
      const { length } = String(match.id);
      const sides =
        opened.get(length) ??
        (await Promise.all(SIDES.map((side) => openMessages(side, memberId, length))));
      opened.set(length, sides);
      yield {
        match_id: match.id,
        partner_id: match.members.map(Number).find((member) => member !== memberId),
        matched_at: iso(match.created_at),
        ended_at: isoOrNull(match.ended_at),
        messages: messagesIn(match, sides, memberId),
      };
    }
  } finally {
    await Promise.all([...opened.values()].flat().map(({ close }) => close()));
  }
}
