import { limit, onSnapshot, orderBy, query, where } from 'firebase/firestore';
import { useEffect, useState } from 'react';
import { messagesOf } from './load-messages';

/** The `seq` of the last message that the partner has left a receipt on. With no id nothing listens. */
export function useReceipt(matchId: number, partnerId: number | undefined): number {
  const [seq, setSeq] = useState(0);
  useEffect(() => {
    if (partnerId === undefined) return;
    const lastRead = query(
      messagesOf(matchId),
      where('to_user_id', '==', partnerId),
      orderBy('read_at', 'desc'),
      orderBy('seq', 'desc'),
      limit(1),
    );
    return onSnapshot(
      lastRead,
      ({ docs }) => {
        const message = docs[0]?.data();
        if (message?.read_at) setSeq(message.seq);
      },
      // The match has ended, which the conversation tells.
      () => undefined,
    );
  }, [matchId, partnerId]);
  return seq;
}
