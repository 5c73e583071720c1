import { conflict } from '../../platform/errors';
import { t } from '../../shared/i18n/translate';
import { editChat } from './chat-edit';
import { requireMessage, type StoredMessage } from './chat-store';

/** A reaction makes no notification, and does not move the chat in the inbox. */
export function react(
  memberId: number,
  { matchId, messageId }: { matchId: number; messageId: number },
  emoji: string | null,
): Promise<StoredMessage> {
  return editChat(memberId, matchId, async (chat) => {
    const message = requireMessage(await chat.read(messageId));
    const { reactions = [] } = message;
    const own = reactions.find(({ user_id }) => user_id === memberId);
    if ((own?.emoji ?? null) === emoji) return message;
    if (message.unsent) throw conflict('unsent', t('This message has been unsent.'));
    const others = reactions.filter((each) => each !== own);
    const added = emoji === null ? [] : [{ user_id: memberId, emoji }];
    return chat.replace(message, { ...message, reactions: [...others, ...added] });
  });
}
