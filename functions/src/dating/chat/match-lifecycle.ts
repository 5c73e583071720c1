import { FieldValue, Timestamp, type Transaction } from 'firebase-admin/firestore';
import { readAll } from '../../platform/firebase';
import { randomId } from '../../platform/ids';
import { queuePush } from '../../platform/push-queue';
import { BEFORE_EVERY_COUNT, isThrowaway } from '../../platform/throwaways';
import type { MetAt } from '../../shared/documents';
import { pick } from '../../shared/records';
import type { LikedPart } from '../../shared/schemas/profile-views';
import { countInFunnel } from '../../staff/funnel/funnel';
import {
  conversationRef,
  countUnopened,
  type ClosingLine,
  inboxRef,
  matchRef,
  messageRef,
  type StoredMessage,
  typingRef,
} from './chat-store';

/** What one of the two said with their like. */
export interface LikeMessage {
  from: number;
  content: string;
  liked: LikedPart;
}

/**
 * Creates a match with its first messages and both members' conversations and counters. Only writes.
 * Returns its id. `a` has just made it and is looking at it, so only `b` gets a push. A match that
 * comes from an event is news to both.
 */
export function openMatch(
  transaction: Transaction,
  [a, b]: [number, number],
  openers: LikeMessage[],
  now: Date,
  metAt?: MetAt,
): number {
  const id = randomId();
  const time = Timestamp.fromDate(now);
  const partnerOf = (member: number) => (member === a ? b : a);
  const messages = openers.map(({ from, content, liked }, index): StoredMessage => ({
    id: randomId(),
    match_id: id,
    seq: index + 1,
    from_user_id: from,
    to_user_id: partnerOf(from),
    content,
    liked,
    client_id: null,
    created_at: time,
    read_at: null,
    revision: 0,
  }));
  const last = messages.at(-1);
  const replied = messages.length > 1;

  transaction.create(matchRef(id), {
    id,
    members: [String(a), String(b)],
    status: 'active',
    created_at: isThrowaway(a) ? BEFORE_EVERY_COUNT : time,
    ended_at: null,
  });
  for (const message of messages) transaction.create(messageRef(id, message.id), message);
  if (replied && !isThrowaway(a)) countInFunnel(transaction, { replies: 1 }, now);
  for (const member of [a, b]) {
    const unread = messages.filter(({ to_user_id }) => to_user_id === member).length;
    transaction.create(conversationRef(member, id), {
      match_id: id,
      partner_id: partnerOf(member),
      unread,
      opened: false,
      read_seq: 0,
      last_message: last ? pick(last, ['content', 'from_user_id', 'created_at']) : null,
      updated_at: time,
      last_seq: messages.length,
      ...(last && { replied }),
      revision: 0,
      changed: null,
      allow_photos: false,
      partner_allows_photos: false,
      ...(metAt && { met_at: metAt }),
      unmailed: unread > 0 ? ['match', 'message'] : ['match'],
    });
    countUnopened(transaction, member, 1);
  }
  for (const member_id of metAt ? [a, b] : [b])
    queuePush(transaction, { member_id, match_id: id, kind: 'match', at: time });
  return id;
}

/**
 * Reads what ending matches needs, and returns the function that makes the writes: each chat leaves
 * both inboxes and both counters.
 */
export async function prepareEndMatches(
  transaction: Transaction,
  matchIds: number[],
  now: Date,
  closingLine?: ClosingLine,
): Promise<() => void> {
  const found = await readAll(transaction, matchIds.map(matchRef));
  const active = found.flatMap((match) => (match?.status === 'active' ? match : []));
  const sides = active.flatMap(({ id, members }) =>
    members.map(Number).map((member) => ({ member, ref: conversationRef(member, id) })),
  );
  const conversations = await readAll(
    transaction,
    sides.map(({ ref }) => ref),
  );
  return () => {
    for (const { id, members } of active) {
      for (const member of members) transaction.delete(typingRef(id, member));
      transaction.update(matchRef(id), {
        status: 'ended',
        ended_at: Timestamp.fromDate(now),
        ...(closingLine && { farewell: closingLine }),
      });
      if (closingLine) {
        transaction.set(
          inboxRef(closingLine.to),
          { farewells: FieldValue.increment(1) },
          { merge: true },
        );
      }
    }
    for (const [index, { member, ref }] of sides.entries()) {
      const conversation = conversations[index];
      if (!conversation) continue;
      transaction.delete(ref);
      if (!conversation.opened) countUnopened(transaction, member, -1);
    }
  };
}
