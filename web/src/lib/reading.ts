// Tells the server what has been read in the open chat. A member who is answering at once reads a
// message and sends the next within seconds, and then one request does for both.
import { create } from 'zustand';
import { LIVE_EXCHANGE_MS } from '@shared/limits';
import { api } from './api';
import { ApiError } from './api-error';

/** A member who has not touched a key for this long is not answering, so their partner gets the receipt. */
const PAUSE_MS = 5000;
/** Well before the server stops holding pushes back. */
const WAITS_AT_MOST_MS = LIVE_EXCHANGE_MS - 15_000;

interface Reading {
  /** The chat that is on screen. */
  matchId?: number;
  /** Its last message that has been on screen. */
  seenSeq: number;
}

export const useReading = create<Reading>(() => ({ seenSeq: 0 }));

/** Times are those of `performance.now()`. */
let [sentAt, activeAt] = [-Infinity, -Infinity];

const isOpen = (matchId: number) => useReading.getState().matchId === matchId;

/** Whether the member has seen all that the server still counts as unread. */
export const isSeen = (chat: { match_id: number; last_seq: number }, reading: Reading) =>
  chat.match_id === reading.matchId && chat.last_seq <= reading.seenSeq;

/** A failure is harmless: the next message, or the next look at the tab, tries again. */
function report(matchId: number, up_to_seq: number, left?: true): void {
  const call = { params: { matchId }, body: { up_to_seq, left }, outlivesPage: left };
  api('POST /v1/messages/:matchId/read', call).catch(() => null);
}

export function noteKeystroke(): void {
  activeAt = performance.now();
}

export function noteSeen(matchId: number, seenSeq: number): void {
  if (!isOpen(matchId) || seenSeq <= useReading.getState().seenSeq) return;
  activeAt = performance.now();
  useReading.setState({ seenSeq });
}

/** Reports what has been seen, as soon as no message is likely to. Returns the way to call that off. */
export function reportSoon(matchId: number, mayWait: boolean): () => void {
  let timer: number | undefined;
  function check() {
    const wait = Math.min(activeAt + PAUSE_MS, sentAt + WAITS_AT_MOST_MS) - performance.now();
    if (mayWait && wait > 0) timer = window.setTimeout(check, wait);
    else if (isOpen(matchId)) report(matchId, useReading.getState().seenSeq);
  }
  check();
  return () => clearTimeout(timer);
}

/** For as long as a chat is on screen. Returns what to call when it no longer is. */
export function startReading(matchId: number): () => void {
  useReading.setState({ matchId, seenSeq: 0 });
  return () => {
    if (!isOpen(matchId)) return;
    if (performance.now() < sentAt + LIVE_EXCHANGE_MS)
      report(matchId, useReading.getState().seenSeq, true);
    sentAt = -Infinity;
    useReading.setState({ matchId: undefined, seenSeq: 0 });
  };
}

/** Gives a message what it can say for the reader. */
export async function sendWhileReading<T>(
  matchId: number,
  send: (reading: { up_to_seq?: number; live?: true }) => Promise<T>,
): Promise<T> {
  if (!isOpen(matchId)) return send({});
  const sentBefore = sentAt;
  sentAt = activeAt = performance.now();
  try {
    return await send({ up_to_seq: useReading.getState().seenSeq, live: true });
  } catch (error) {
    // After a refusal the server holds no push back, so no mark may wait.
    if (isOpen(matchId) && error instanceof ApiError && error.status > 0) sentAt = sentBefore;
    throw error;
  } finally {
    // The word that they had left may have overtaken the message.
    if (!isOpen(matchId)) report(matchId, 0, true);
  }
}
