import type { DocumentReference } from 'firebase-admin/firestore';
import { LRUCache } from 'lru-cache';
import { preferencesRef } from '../../members/settings/preferences';
import { quotaRef } from '../../platform/quota';
import type { ChatEdit } from './chat-edit';
import { conversationRef } from './chat-store';

/** A conversation's partner never changes, and knowing it lets a send make all its reads at once. */
const partners = new LRUCache<string, number>({ max: 10_000 });

export function rememberPartner({ memberId, conversation }: ChatEdit): void {
  partners.set(conversationRef(memberId, conversation.match_id).path, conversation.partner_id);
}

/** All that sending a text reads, as far as this instance can tell. */
export function readsOfSend(senderId: number, matchId: number): DocumentReference[] {
  const own = conversationRef(senderId, matchId);
  const partnerId = partners.get(own.path);
  if (!partnerId) return [own];
  return [
    own,
    quotaRef('messages', senderId),
    conversationRef(partnerId, matchId),
    ...[senderId, partnerId].map(preferencesRef),
  ];
}
