import { doc, onSnapshot } from 'firebase/firestore';
import { useEffect, useState } from 'react';
import type { Message } from '@shared/api/messages';
import { messagesOf } from './load-messages';

/** A partner who has the chat open has read it by then, and one look is enough. */
const FIRST_LOOK_MS = 500;

/** Listens to the member's last message until it has been read, and gives the `seq` of the last that was. */
export function useReceipt(lastOwn: Message | undefined): number {
  const [readSeq, setReadSeq] = useState(0);
  const awaited: Partial<Message> =
    lastOwn && !lastOwn.read_at && lastOwn.seq > readSeq ? lastOwn : {};
  const { match_id, id, seq } = awaited;
  useEffect(() => {
    if (!match_id || !seq) return;
    let stop: (() => void) | undefined;
    const timer = setTimeout(() => {
      stop = onSnapshot(
        doc(messagesOf(match_id), String(id)),
        (message) => message.data()?.read_at && setReadSeq(seq),
        // The match has ended, which the conversation tells.
        () => undefined,
      );
    }, FIRST_LOOK_MS);
    return () => {
      clearTimeout(timer);
      stop?.();
    };
  }, [match_id, id, seq]);
  return readSeq;
}
