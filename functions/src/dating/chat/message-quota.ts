import { isUsedUp, quotaRef, type Usage, withUse } from '../../platform/quota';
import { LIVE_EXCHANGE_MS, RATES } from '../../shared/limits';
import type { ChatEdit } from './chat-edit';

const ANSWERS_AT_A_TIME = 5;
/** With less left of either limit, nothing is counted ahead. */
const ROOM_NEEDED = 30;

/**
 * Counts a message against its sender's limits, or throws 429. Answers in a live exchange are counted
 * five at a time, which saves four writes. That opens no way to flood, since each needs a message from
 * the partner first.
 */
export function countMessage(chat: ChatEdit, used: Usage | undefined, isLive: boolean, now: Date) {
  const { answers_counted = 0, last_message, partner_id } = chat.conversation;
  // The sender can read the count, so it must not depend on whether the partner is still there.
  const isAnswer =
    isLive &&
    last_message?.from_user_id === partner_id &&
    now.getTime() - last_message.created_at.toMillis() < LIVE_EXCHANGE_MS;
  if (isAnswer && answers_counted > 0 && !isUsedUp(used, RATES.messages, now)) {
    chat.transaction.release(quotaRef('messages', chat.memberId));
    return chat.updateOwn({ answers_counted: answers_counted - 1 });
  }
  const countsAhead = isAnswer && !isUsedUp(used, RATES.messages, now, ROOM_NEEDED);
  const amount = countsAhead ? ANSWERS_AT_A_TIME : 1;
  const quota = withUse(used, RATES.messages, now, { amount });
  chat.transaction.set(quotaRef('messages', chat.memberId), quota);
  if (countsAhead) chat.updateOwn({ answers_counted: amount - 1 });
}
