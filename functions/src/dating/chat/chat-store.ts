import { AggregateField, FieldValue, type Timestamp } from 'firebase-admin/firestore';
import { notFound } from '../../platform/errors';
import { collection, type Writer } from '../../platform/firebase';
import type { NewsKind } from '../../platform/push-queue';
import type { ClosingLineId } from '../../shared/closing-lines';
import type { ConversationDocument, InboxDocument, MessageDocument } from '../../shared/documents';
import { t } from '../../shared/i18n/translate';

export interface Match {
  id: number;
  /** Firebase uids, which is what the rules compare. */
  members: [string, string];
  /** An ended match is hidden from both members; its messages stay as possible evidence. */
  status: 'active' | 'ended';
  created_at: Timestamp;
  ended_at: Timestamp | null;
  /** A closing line, until its receiver has put it away. */
  farewell?: ClosingLine;
}

export interface ClosingLine {
  to: number;
  line: ClosingLineId;
}

export type StoredMessage = MessageDocument<Timestamp>;

export interface StoredConversation extends ConversationDocument<Timestamp> {
  /**
   * What the member has neither seen nor been mailed about. This is the mail queue: it costs no
   * write of its own, and reading or ending the chat empties it.
   */
  unmailed?: NewsKind[];
  /** How many of the member's next answers their quota has counted already. */
  answers_counted?: number;
  /** See `live-exchange.ts`. */
  live_until?: Timestamp;
  /** The times of the first and last message whose push is held back, and when it goes at the latest. */
  held_push?: { since: Timestamp; at: Timestamp; due_at: Timestamp };
  /** The partner has been banned for a scam, so a first message to them calls for a warning. */
  check_first_message?: true;
}

export const matches = collection<Match>('matches');
export const matchRef = (matchId: number) => matches.doc(String(matchId));
export const matchesOf = (memberId: number) =>
  matches.where('members', 'array-contains', String(memberId));

export const messagesOf = (matchId: number) =>
  collection<StoredMessage>(`matches/${matchId}/messages`);

export const messageRef = (matchId: number, id: number) => messagesOf(matchId).doc(String(id));

export const typingRef = (matchId: number, memberId: string) =>
  collection(`matches/${matchId}/typing`).doc(memberId);

export function requireMessage(found: StoredMessage | undefined): StoredMessage {
  if (!found) throw notFound(t('We could not find that message in this chat.'));
  return found;
}

export const inboxes = collection<InboxDocument>('inboxes');
export const inboxRef = (memberId: number) => inboxes.doc(String(memberId));

export const conversationsOf = (memberId: number) =>
  collection<StoredConversation>(`inboxes/${memberId}/conversations`);
export const conversationRef = (memberId: number, matchId: number) =>
  conversationsOf(memberId).doc(String(matchId));

/** Oldest first. `read_at` does not tell, because it stays null while receipts are off. */
export const unreadMessages = (memberId: number, { match_id, read_seq }: StoredConversation) =>
  messagesOf(match_id)
    .where('to_user_id', '==', memberId)
    .where('seq', '>', read_seq)
    .orderBy('seq');

/** Summed when asked for, because a stored total would cost two writes for each message. */
export async function countUnread(memberId: number): Promise<number> {
  const unread = conversationsOf(memberId).where('unread', '>', 0);
  return (await unread.aggregate({ sum: AggregateField.sum('unread') }).get()).data().sum;
}

/** Increments, so that two chats never wait for each other over the same inbox. */
export function countUnopened(transaction: Writer, memberId: number, by: 1 | -1): void {
  transaction.set(inboxRef(memberId), { matches: FieldValue.increment(by) }, { merge: true });
}

/** Tells the member's open pages to ask for their likes again. */
export function signalLikeChange(transaction: Writer, memberId: number): void {
  transaction.set(inboxRef(memberId), { like_changes: FieldValue.increment(1) }, { merge: true });
}

/** A member has a conversation exactly while the match is active. Anything else is a 404. */
export const chatNotAvailable = () => notFound(t('This chat is not available.'));

export function requireConversation(found: StoredConversation | undefined): StoredConversation {
  if (!found) throw chatNotAvailable();
  return found;
}

export async function loadConversation(memberId: number, matchId: number) {
  return requireConversation((await conversationRef(memberId, matchId).get()).data());
}
