import { create } from 'zustand';
import { api } from '@/lib/api';
import { ApiError, messageOf } from '@/lib/api-error';
import { memberKey, readStoredJson, storedKeys, writeStored } from '@/lib/storage';

interface Unsent {
  client_id: string;
  match_id: number;
  content: string;
  written_at: number;
  /** Why the server will never take it. Such a message waits for its writer, not for the network. */
  refusal?: string;
}

export interface Outgoing extends Unsent {
  /** Why the last attempt failed, while it is still being retried. */
  failure?: string;
  /** Its place in the chat once stored. It stays here until the listener has caught up. */
  seq?: number;
}

const RETRY_MS = [1000, 2000, 5000, 15_000];

/**
 * Messages on their way, in the order written. Each is also in browser storage under a key of its
 * own, so a reload or another tab can send it; the server keeps one message per `client_id`.
 */
export const useSendQueue = create<{ messages: Outgoing[] }>(() => ({ messages: [] }));

let prefix: string | undefined;
const sendingChats = new Set<number>();
const retries = new Map<number, { failures: number; timer: number }>();

const all = () => useSendQueue.getState().messages;

function change(clientId: string, to: Partial<Outgoing> | null): void {
  useSendQueue.setState({
    messages: all().flatMap((message) =>
      message.client_id !== clientId ? message : to ? { ...message, ...to } : [],
    ),
  });
}

function store(clientId: string, message: Unsent | null): void {
  if (prefix) writeStored(prefix + clientId, message && JSON.stringify(message));
}

/** Says whether the chat's next message may follow. */
async function deliver(message: Outgoing): Promise<boolean> {
  const { client_id, match_id, content, written_at } = message;
  try {
    const { seq } = await api('POST /v1/messages/:matchId', {
      params: { matchId: match_id },
      body: { content, client_id },
    });
    store(client_id, null);
    change(client_id, { seq, failure: undefined });
    return true;
  } catch (error) {
    const text = messageOf(error, 'Failed to send');
    if (!(error instanceof ApiError) || error.isPassing || error.status === 401) {
      change(client_id, { failure: text });
      return false;
    }
    store(client_id, { client_id, match_id, content, written_at, refusal: text });
    change(client_id, { refusal: text, failure: undefined });
    return true;
  }
}

/** Sends a chat's messages one after another, so that they keep their order. */
export async function flushChat(matchId: number): Promise<void> {
  if (!prefix || sendingChats.has(matchId)) return;
  sendingChats.add(matchId);
  const { failures = 0, timer } = retries.get(matchId) ?? {};
  clearTimeout(timer);
  retries.delete(matchId);

  const next = () =>
    all().find(({ match_id, seq, refusal }) => match_id === matchId && !seq && !refusal);
  let message = next();
  while (message && (await deliver(message))) message = next();
  sendingChats.delete(matchId);
  if (!message) return;

  const wait = RETRY_MS[Math.min(failures, RETRY_MS.length - 1)];
  retries.set(matchId, {
    failures: failures + 1,
    timer: window.setTimeout(() => void flushChat(matchId), wait),
  });
}

export function sendMessage(matchId: number, content: string): void {
  const message: Unsent = {
    client_id: crypto.randomUUID(),
    match_id: matchId,
    content,
    written_at: Math.max(Date.now(), (all().at(-1)?.written_at ?? 0) + 1),
  };
  store(message.client_id, message);
  useSendQueue.setState({ messages: [...all(), message] });
  void flushChat(matchId);
}

export function discardMessage(clientId: string): void {
  store(clientId, null);
  change(clientId, null);
}

function resume(): void {
  const known = new Set(all().map((message) => message.client_id));
  const found = storedKeys(prefix ?? '')
    .flatMap((key) => readStoredJson<Unsent>(key) ?? [])
    .filter((message) => !known.has(message.client_id));
  useSendQueue.setState({
    messages: [...all(), ...found].sort((a, b) => a.written_at - b.written_at),
  });
  for (const matchId of new Set(all().map((message) => message.match_id))) void flushChat(matchId);
}

/** Runs for as long as a member is signed in, whichever screen they are on. */
export function startSendQueue(memberId: number): () => void {
  prefix = memberKey(memberId, 'unsent:');
  resume();
  addEventListener('online', resume);
  return () => {
    prefix = undefined;
    removeEventListener('online', resume);
  };
}
