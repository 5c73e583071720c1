import {
  conversationRef,
  matches,
  messagesOf,
  type StoredMessage,
} from '../../dating/chat/chat-store';
import { loadPair } from '../../dating/matching/pairs';
import { readAll } from '../../platform/firebase';
import { inspectEach, problemsOf } from './snapshot';

/** Each match is its pair's only one, and its messages and unread counts add up. */
export const checkMatches = () =>
  inspectEach(matches, async ({ ref }, transaction) => {
    const match = (await transaction.get(ref)).data();
    if (!match) return [];
    const [a, b] = match.members.map(Number) as [number, number];
    const chats = await readAll(
      transaction,
      [a, b].map((id) => conversationRef(id, match.id)),
    );
    if (match.status === 'ended') {
      return problemsOf(`match ${match.id}`, {
        'ended, but still in an inbox': chats.some(Boolean),
      });
    }

    const inOrder = messagesOf(match.id).orderBy('seq').select('seq', 'to_user_id', 'unsent');
    const [pair, { docs }] = await Promise.all([
      loadPair(a, b, transaction),
      transaction.get(inOrder),
    ]);
    const messages = docs.map(
      (message) => message.data() as Pick<StoredMessage, 'seq' | 'to_user_id' | 'unsent'>,
    );
    const miscounts = (id: number, index: number) => {
      const { unread = 0, read_seq = Infinity } = chats[index] ?? {};
      return (
        unread !==
        messages.filter((each) => each.to_user_id === id && each.seq > read_seq && !each.unsent)
          .length
      );
    };
    return problemsOf(`match ${match.id}`, {
      'not the match that its pair names': !pair.matched || pair.match_id !== match.id,
      'missing from an inbox': !chats.every(Boolean),
      'a message is missing or doubled':
        chats.some((chat) => chat && chat.last_seq !== messages.length) ||
        messages.some(({ seq }, index) => seq !== index + 1),
      'an unread count differs from a recount': [a, b].some(miscounts),
    });
  });
