import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { queuePush } from '../notices/push/push-queue';
import { readAll } from '../platform/firebase';
import { randomId } from '../platform/ids';
import { adjustCounters, conversationRef, matchRef } from './chat-store';

/**
 * Creates a match with both members' conversations and counters. Only writes. Returns its id.
 * `a` has just made it and is looking at it, so only `b` gets a push.
 */
export function openMatch(transaction: Transaction, a: number, b: number, now: Date): number {
  const id = randomId();
  const time = Timestamp.fromDate(now);
  transaction.create(matchRef(id), {
    id,
    members: [String(a), String(b)],
    status: 'active',
    last_seq: 0,
    created_at: time,
    ended_at: null,
  });
  for (const member of [a, b]) {
    transaction.create(conversationRef(member, id), {
      match_id: id,
      partner_id: member === a ? b : a,
      unread: 0,
      opened: false,
      read_seq: 0,
      last_message: null,
      updated_at: time,
      unmailed: ['match'],
    });
    adjustCounters(transaction, member, { matches: 1, messages: 0 });
  }
  queuePush(transaction, { member_id: b, match_id: id, kind: 'match', at: time });
  return id;
}

/**
 * Reads what ending a match needs, and returns the function that makes the writes: the chat leaves
 * both inboxes and both counters.
 */
export async function prepareEndMatch(
  transaction: Transaction,
  matchId: number,
  now: Date,
): Promise<() => void> {
  const match = (await transaction.get(matchRef(matchId))).data();
  const members = match?.status === 'active' ? match.members.map(Number) : [];
  const conversations = await readAll(
    transaction,
    members.map((member) => conversationRef(member, matchId)),
  );
  return () => {
    if (members.length === 0) return;
    transaction.update(matchRef(matchId), { status: 'ended', ended_at: Timestamp.fromDate(now) });
    for (const [index, member] of members.entries()) {
      const conversation = conversations[index];
      if (!conversation) continue;
      transaction.delete(conversationRef(member, matchId));
      adjustCounters(transaction, member, {
        matches: conversation.opened ? 0 : -1,
        messages: -conversation.unread,
      });
    }
  };
}
