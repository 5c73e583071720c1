import { logChatRead } from '../../1-members/audit/impersonator-deeds';
import { blankProfile } from '../../1-members/profiles/profile';
import { loadProfile, profileRef } from '../../1-members/profiles/profile-store';
import { db, readAll } from '../../platform/firebase';
import { route } from '../../platform/http/route';
import {
  conversationRef,
  conversationsOf,
  loadConversation,
  requireConversation,
  type StoredMessage,
} from './chat-store';
import { conversationView, messageView, partnerView } from './chat-views';
import { listEndedMatches } from './ended-matches';
import { listMessages } from './list-messages';
import { markRead } from './mark-read';
import { sendMessage } from './send-message';

/** `screenMessage` sees each message once it is stored, and before the reply. */
export const chatRoutes = (screenMessage: (message: StoredMessage, now: Date) => Promise<void>) => [
  listEndedMatches,

  route('GET /v1/messages', async ({ caller, query: { limit, before }, now }) => {
    let latestFirst = conversationsOf(caller.id).orderBy('updated_at', 'desc');
    if (before !== undefined) {
      const anchor = await conversationRef(caller.id, before).get();
      requireConversation(anchor.data());
      latestFirst = latestFirst.startAfter(anchor);
    }
    const found = await (limit ? latestFirst.limit(limit) : latestFirst).get();
    if (found.docs.some((chat) => chat.data().last_message)) await logChatRead(caller, null, now);
    const conversations = found.docs.map((document) => document.data());
    const partners = await readAll(
      db,
      conversations.map(({ partner_id }) => profileRef(partner_id)),
    );
    return conversations.map((conversation, index) => {
      const partner = partners[index] ?? blankProfile(conversation.partner_id);
      return conversationView(conversation, partnerView(partner, now));
    });
  }),

  route('GET /v1/messages/:matchId/meta', async ({ caller, params: { matchId }, now }) => {
    const { partner_id } = await loadConversation(caller.id, matchId);
    const other = partnerView(await loadProfile(partner_id), now);
    return { match_id: matchId, matchId, me_id: caller.id, partner_id, other };
  }),

  route('GET /v1/messages/:matchId', async ({ caller, params, query, now }) => {
    const conversation = await loadConversation(caller.id, params.matchId);
    await logChatRead(caller, conversation.partner_id, now);
    return listMessages(caller.id, conversation, query);
  }),

  route('POST /v1/messages/:matchId', async ({ caller, params: { matchId }, body, now }) => {
    const draft = { matchId, senderId: caller.id, content: body.content, clientId: body.client_id };
    const message = await sendMessage(draft, now);
    await screenMessage(message, now);
    return messageView(message);
  }),

  route('POST /v1/messages/:matchId/read', async ({ caller, params, now }) => {
    await markRead(caller.id, params.matchId, now);
    return { ok: true };
  }),
];
