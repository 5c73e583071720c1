import { preferencesRef, withDefaults } from '../../members/settings/preferences';
import { db, readAll, type Reader } from '../../platform/firebase';
import type { Message } from '../../shared/api/messages';
import type { StoredMessage } from './chat-store';
import { messageView } from './chat-views';

/** Receipts go both ways or not at all: either member can turn them off for their chat. */
export async function sharesReceipts(memberId: number, partnerId: number, reader: Reader = db) {
  const both = await readAll(reader, [preferencesRef(memberId), preferencesRef(partnerId)]);
  return both.every((stored) => withDefaults(stored).read_receipts);
}

/** One message, without a receipt from before they were turned off. */
export async function viewAfterChange(memberId: number, message: StoredMessage): Promise<Message> {
  const shown = message.read_at && (await sharesReceipts(message.from_user_id, message.to_user_id));
  return messageView(memberId, shown ? message : { ...message, read_at: null });
}
