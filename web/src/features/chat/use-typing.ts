import {
  increment,
  serverTimestamp,
  type Timestamp,
  updateDoc,
  writeBatch,
} from 'firebase/firestore';
import { useEffect, useRef, useState } from 'react';
import type { TypingDocument } from '@shared/documents';
import { TYPING_MARKERS } from '@shared/limits';
import { firestore, liveDocument } from '@/lib/live/firestore';
import { useLiveDocument } from '@/lib/live/use-live-document';
import { ANNOUNCE_EVERY_MS, QUIET_AFTER_SENDING_MS, SHOW_FOR_MS, startsNewMessage } from './typing';

const markerPath = (matchId: number, memberId: number) => `matches/${matchId}/typing/${memberId}`;

interface Chat {
  matchId: number;
  ownId: number;
  partnerId: number;
}

/** The rules count markers against the member's day, several at a time. */
function announceAndCount({ matchId, ownId, partnerId }: Chat, startsDay: boolean) {
  const [at, { perStep }] = [serverTimestamp(), TYPING_MARKERS];
  const step = startsDay ? { count: perStep, since: at } : { count: increment(perStep) };
  return writeBatch(firestore)
    .set(
      liveDocument(`typingCounts/${ownId}`),
      { ...step, at, match_id: String(matchId) },
      { merge: true },
    )
    .set(liveDocument(markerPath(matchId, ownId)), { at, to: String(partnerId), left: perStep - 1 })
    .commit();
}

/** Only the rules know whether any counted markers are left, and whether the count's day is over. */
const announce = (chat: Chat) =>
  updateDoc(liveDocument(markerPath(chat.matchId, chat.ownId)), {
    at: serverTimestamp(),
    left: increment(-1),
  })
    .catch(() => announceAndCount(chat, false))
    .catch(() => announceAndCount(chat, true));

/** Returns what to call on each keystroke, and on sending. These are the only writes that a browser makes. */
export function useAnnounceTyping(chat: Chat) {
  const quietUntil = useRef(0);
  function onKeystroke() {
    // Offline, Firestore would queue the write and announce it long after.
    if (!navigator.onLine || Date.now() < quietUntil.current) return;
    quietUntil.current = Date.now() + ANNOUNCE_EVERY_MS;
    announce(chat).catch(() => undefined);
  }
  function onSent() {
    quietUntil.current = Date.now() + QUIET_AFTER_SENDING_MS;
  }
  return { onKeystroke, onSent };
}

/**
 * Whether the partner's marker has moved in the last few seconds, with no message from them since.
 * It is never compared with this device's clock, which may be wrong.
 */
export function usePartnerTyping(
  matchId: number,
  partnerId: number,
  lastMessageAt: string | undefined,
): boolean {
  const { data, status, error } = useLiveDocument<TypingDocument<Timestamp>>(
    markerPath(matchId, partnerId),
  );
  // The chat's `LiveBoundary` takes a refusal as the end of the match.
  if (error) throw error;
  const at = data?.at.toMillis() ?? 0;
  // The marker that is found on opening the chat is old news.
  const [expired, setExpired] = useState<number>();
  if (status === 'live' && expired === undefined) setExpired(at);

  useEffect(() => {
    if (at === 0) return;
    const timer = setTimeout(() => setExpired(at), SHOW_FOR_MS);
    return () => clearTimeout(timer);
  }, [at]);

  return at > (expired ?? Infinity) && startsNewMessage(at, lastMessageAt);
}
