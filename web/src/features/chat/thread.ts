import type { Timestamp } from 'firebase/firestore';
import type { Message } from '@shared/api/chat';
import type { MessageDocument } from '@shared/documents';
import { bodyOf } from '@shared/messages';

export function fromDocument(document: MessageDocument<Timestamp>): Message {
  return {
    ...document,
    ...bodyOf(document),
    created_at: document.created_at.toDate().toISOString(),
    read_at: document.read_at?.toDate().toISOString() ?? null,
    liked: document.liked ?? null,
  };
}

/**
 * Joins messages into one unbroken run that ends with the newest. After a long time offline the
 * listener's window can jump ahead, and what lies before the gap is loaded again on scrolling up.
 */
export function mergeMessages(known: readonly Message[], incoming: readonly Message[]): Message[] {
  const bySeq = new Map(known.map((message) => [message.seq, message]));
  // Only a receipt is ever added, and a message that keeps its identity is not drawn again.
  for (const message of incoming) {
    const held = bySeq.get(message.seq);
    if (!held || (message.read_at && !held.read_at)) bySeq.set(message.seq, message);
  }
  const sorted = [...bySeq.values()].sort((a, b) => a.seq - b.seq);
  const afterGap = sorted.findLastIndex(
    (message, index) => index > 0 && sorted[index - 1]?.seq !== message.seq - 1,
  );
  return sorted.slice(Math.max(afterGap, 0));
}
