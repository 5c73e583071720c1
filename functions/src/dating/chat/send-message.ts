import { type DocumentSnapshot, FieldValue, Timestamp } from 'firebase-admin/firestore';
import { preferencesRef } from '../../members/settings/preferences';
import { queueOpeningLine } from '../../platform/check-queue';
import { invalid } from '../../platform/errors';
import { readAll } from '../../platform/firebase';
import { queueFraudTask } from '../../platform/fraud-tasks';
import { derivedId, randomId } from '../../platform/ids';
import { queuePush } from '../../platform/push-queue';
import { isUsedUp, quotaRef } from '../../platform/quota';
import { isThrowaway } from '../../platform/throwaways';
import { t } from '../../shared/i18n/translate';
import { RATES } from '../../shared/limits';
import { datePreview } from '../../shared/messages';
import { countInFunnel } from '../../staff/funnel/funnel';
import { type ChatEdit, editChat } from './chat-edit';
import {
  conversationRef,
  countUnopened,
  messageRef,
  requireConversation,
  type StoredMessage,
} from './chat-store';
import { holdPush, noteLiveExchange } from './live-exchange';
import { markSome } from './mark-read';
import { countMessage } from './message-quota';
import { rememberPartner } from './reads-of-send';

export type Body = Pick<StoredMessage, 'kind' | 'content' | 'attachment' | 'date'>;

export interface Envelope {
  matchId: number;
  senderId: number;
  clientId?: string;
  replyTo?: number;
}

interface Draft extends Envelope {
  /** Text, or what makes the body of another kind. That may refuse, or change more of the chat. */
  content: string | ((chat: ChatEdit, id: number) => Promise<Body> | Body);
  /** The partner's messages up to this one are marked read with it. */
  upToSeq?: number;
  /** The sender has the chat on screen. Left out, that stays as they last said. */
  isLive?: boolean;
  readAhead?: DocumentSnapshot[];
}

/** Sees each message once it is stored, and before the reply. */
export type ScreenMessage = (message: StoredMessage, now: Date) => Promise<void>;

export const idOfMessage = ({ matchId, senderId, clientId }: Envelope) =>
  clientId === undefined ? randomId() : derivedId(`${matchId}/${senderId}/${clientId}`);

async function requireQuotable({ conversation }: ChatEdit, id: number): Promise<void> {
  const isThere =
    conversation.changed?.id === id || (await messageRef(conversation.match_id, id).get()).exists;
  if (!isThere)
    throw invalid({ reply_to: t('We could not find the message you are replying to.') });
}

function updateConversations(chat: ChatEdit, message: StoredMessage, now: Date): void {
  const { conversation, transaction } = chat;
  const { kind, content, date, from_user_id, to_user_id, created_at, seq } = message;
  const replied = conversation.replied || conversation.last_message?.from_user_id === to_user_id;
  const last_message = {
    content,
    from_user_id,
    created_at,
    ...(kind && { kind }),
    ...(date && { date: datePreview(date) }),
  };
  chat.updateBoth({ last_message, updated_at: created_at, last_seq: seq, replied });
  chat.updateOwn({ opened: true, unmailed: [] });
  chat.updateTheirs({
    unread: FieldValue.increment(1),
    unmailed: FieldValue.arrayUnion('message'),
  });
  if (!conversation.opened) countUnopened(transaction, from_user_id, -1);
  if (replied && conversation.replied === false && !isThrowaway(from_user_id))
    countInFunnel(transaction, { replies: 1 }, now);
}

type Appended = Body & Pick<StoredMessage, 'id' | 'client_id' | 'reply_to' | 'meet_again'>;

/**
 * Puts a message from the editing member at the chat's end, and has the partner notified
 * if `needsPush` agrees. Only writes.
 */
export function appendMessage(
  chat: ChatEdit,
  fields: Appended,
  now: Date,
  needsPush: (at: Timestamp) => boolean = () => true,
): StoredMessage {
  const { match_id, partner_id, last_seq, updated_at } = chat.conversation;
  // Never earlier than the message before it, whichever instance's clock stamped that one.
  const at = Timestamp.fromMillis(Math.max(now.getTime(), updated_at.toMillis()));
  const message = chat.add({
    ...fields,
    match_id,
    seq: last_seq + 1,
    from_user_id: chat.memberId,
    to_user_id: partner_id,
    created_at: at,
    read_at: null,
  });
  updateConversations(chat, message, now);
  if (needsPush(at))
    queuePush(chat.transaction, { member_id: partner_id, match_id, kind: 'message', at });
  return message;
}

/** Stores a message with both conversations, exactly once. */
export function sendMessage(draft: Draft, now: Date): Promise<StoredMessage> {
  const { matchId, senderId, clientId, replyTo, content, upToSeq = 0, isLive, readAhead } = draft;
  const id = idOfMessage(draft);
  const ownQuota = quotaRef('messages', senderId);

  async function send(chat: ChatEdit) {
    const { conversation, transaction } = chat;
    const partnerId = conversation.partner_id;
    rememberPartner(chat);
    const [[quota, theirs], [theirPreferences]] = await Promise.all([
      readAll(transaction, [ownQuota, conversationRef(partnerId, matchId)]),
      readAll(transaction.unwatched, [preferencesRef(partnerId)]),
    ]);
    // The repeat of a text is not looked for at first, since creating it again fails by itself.
    const mayBeRefused = typeof content !== 'string' || isUsedUp(quota, RATES.messages, now);
    const repeated =
      (mayBeRefused || !transaction.isFirstTry) && (await messageRef(matchId, id).get()).data();
    if (repeated) return repeated;

    countMessage(chat, quota, isLive === true, now);
    if (replyTo) await requireQuotable(chat, replyTo);
    const fields = {
      id,
      ...(typeof content === 'string' ? { content } : await content(chat, id)),
      ...(replyTo && { reply_to: replyTo }),
      client_id: clientId ?? null,
    };
    await markSome(chat, upToSeq, now);
    if (isLive !== undefined) noteLiveExchange(chat, isLive, now);
    const needsPush = (at: Timestamp) =>
      theirPreferences?.has_device === true &&
      !holdPush(chat, requireConversation(theirs), at, now);
    const message = appendMessage(chat, fields, now, needsPush);
    const hasWritten = conversation.replied || conversation.last_message?.from_user_id === senderId;
    if (!hasWritten)
      queueOpeningLine(
        transaction,
        senderId,
        message.content,
        { match_id: matchId, message_id: id },
        now,
      );
    if (!hasWritten && conversation.check_first_message) queueFraudTask(transaction, partnerId);
    return message;
  }
  return editChat(senderId, matchId, send, readAhead);
}
