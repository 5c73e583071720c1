// One match asks the other to get verified. It is an ordinary text with fixed words, so previews,
// notifications, exports and older clients need to know nothing of it.
import { FieldValue, type Transaction } from 'firebase-admin/firestore';
import { isVerified } from '../../members/profiles/profile';
import { loadProfile } from '../../members/profiles/profile-store';
import { conflict } from '../../platform/errors';
import { spendQuotaIn } from '../../platform/quota';
import { t } from '../../shared/i18n/translate';
import { VERIFICATION_REQUEST } from '../../shared/system-messages';
import type { ChatEdit } from './chat-edit';
import { conversationRef, conversationsOf } from './chat-store';
import { sendMessage } from './send-message';

/** Always the same, so each of the two can ask once in a chat, and unsending buys no second time. */
const CLIENT_ID = 'verification-request';

export function requestVerification(senderId: number, matchId: number, now: Date) {
  async function content(chat: ChatEdit) {
    if (isVerified(await loadProfile(chat.conversation.partner_id)))
      throw conflict('already_verified', t('They are already verified.'));
    await spendQuotaIn(chat.transaction, 'verificationRequests', senderId, now);
    chat.updateOwn({ asked_to_verify: true });
    chat.updateTheirs({ partner_asked_to_verify: true });
    return { content: VERIFICATION_REQUEST };
  }
  return sendMessage({ matchId, senderId, clientId: CLIENT_ID, content }, now);
}

/** Reads who has asked this member, and returns the write that shows the new badge in their open chats. */
export async function readBadgeNews(transaction: Transaction, memberId: number) {
  const { docs } = await transaction.get(
    conversationsOf(memberId).where('partner_asked_to_verify', '==', true),
  );
  return () => {
    for (const { partner_id, match_id } of docs.map((found) => found.data())) {
      transaction.update(conversationRef(partner_id, match_id), {
        partner_badges: FieldValue.increment(1),
      });
    }
  };
}
