import { blankProfile, isVerified } from '../../members/profiles/profile';
import { loadProfile, profileRef } from '../../members/profiles/profile-store';
import { db, readAll } from '../../platform/firebase';
import { route } from '../../platform/http/route';
import { serveAttachment } from './attachments/chat-files';
import { sendAttachment } from './attachments/send-attachment';
import { editChat } from './chat-edit';
import {
  conversationRef,
  conversationsOf,
  loadConversation,
  requireConversation,
} from './chat-store';
import { conversationView, partnerView } from './chat-views';
import { listEndedMatches } from './ended-matches';
import { listMessages } from './list-messages';
import { markRead } from './mark-read';
import { react } from './react';
import { viewAfterChange } from './read-receipts';
import { readsOfSend } from './reads-of-send';
import { type ScreenMessage, sendMessage } from './send-message';
import { unsend, type Withdraw } from './unsend';
import { requestVerification } from './verification-request';

export const chatRoutes = (screenMessage: ScreenMessage, withdraw: Withdraw) => [
  listEndedMatches,
  sendAttachment,
  serveAttachment,

  route('GET /v1/messages', async ({ caller, query: { limit, before }, now }) => {
    let latestFirst = conversationsOf(caller.id).orderBy('updated_at', 'desc');
    if (before !== undefined) {
      const anchor = await conversationRef(caller.id, before).get();
      requireConversation(anchor.data());
      latestFirst = latestFirst.startAfter(anchor);
    }
    const found = await (limit ? latestFirst.limit(limit) : latestFirst).get();
    const conversations = found.docs.map((document) => document.data());
    const partners = await readAll(
      db,
      conversations.map(({ partner_id }) => profileRef(partner_id)),
    );
    return conversations.map((conversation, index) => {
      const partner = partners[index] ?? blankProfile(conversation.partner_id);
      return conversationView(conversation, partnerView(partner, now), now);
    });
  }),

  route('GET /v1/messages/:matchId/meta', async ({ caller, params: { matchId }, now }) => {
    const { partner_id, allow_photos, partner_allows_photos, met_at } = await loadConversation(
      caller.id,
      matchId,
    );
    const partner = await loadProfile(partner_id);
    const about = { other: partnerView(partner, now), partner_verified: isVerified(partner) };
    const photos = { allow_photos, partner_allows_photos };
    return {
      match_id: matchId,
      matchId,
      me_id: caller.id,
      partner_id,
      ...about,
      ...photos,
      met_at,
    };
  }),

  route('PUT /v1/messages/:matchId/settings', ({ caller, params, body: { allow_photos } }) =>
    editChat(caller.id, params.matchId, (chat) => {
      chat.updateOwn({ allow_photos });
      chat.updateTheirs({ partner_allows_photos: allow_photos });
      return { allow_photos, partner_allows_photos: chat.conversation.partner_allows_photos };
    }),
  ),

  route('GET /v1/messages/:matchId', async ({ caller, params, query }) => {
    const conversation = await loadConversation(caller.id, params.matchId);
    return listMessages(caller.id, conversation, query);
  }),

  route(
    'POST /v1/messages/:matchId',
    async ({ caller, params: { matchId }, body, readAhead, now }) => {
      const { content, client_id: clientId, reply_to: replyTo } = body;
      const draft = { matchId, senderId: caller.id, content, clientId, replyTo, readAhead };
      const reading = { upToSeq: body.up_to_seq, isLive: body.live ?? false };
      const message = await sendMessage({ ...draft, ...reading }, now);
      await screenMessage(message, now);
      return viewAfterChange(caller.id, message);
    },
    (memberId, { matchId }) => readsOfSend(memberId, Number(matchId)),
  ),

  route('POST /v1/messages/:matchId/verification-request', async ({ caller, params, now }) =>
    viewAfterChange(caller.id, await requestVerification(caller.id, params.matchId, now)),
  ),

  route('PUT /v1/messages/:matchId/:messageId/reaction', async ({ caller, params, body }) =>
    viewAfterChange(caller.id, await react(caller.id, params, body.emoji)),
  ),

  route('DELETE /v1/messages/:matchId/:messageId', async ({ caller, params, now }) =>
    viewAfterChange(caller.id, await unsend(caller.id, params, withdraw, now)),
  ),

  route('POST /v1/messages/:matchId/read', async ({ caller, params, body, now }) => {
    await markRead(caller.id, params.matchId, now, { upToSeq: body.up_to_seq, hasLeft: body.left });
    return { ok: true };
  }),
];
