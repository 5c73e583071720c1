import { create } from 'zustand';
import { t } from '@shared/i18n/translate';
import { api } from './api';
import { ApiError, messageOf } from './api-error';
import { arrivedEmpty } from './picked-file';
import { sendWhileReading } from './reading';
import { memberKey, readStored, readStoredJson, storedKeys, writeStored } from './storage';
import { registerUnsavedWorkWhile } from './unsaved-registry';

interface Unsent {
  client_id: string;
  match_id: number;
  content: string;
  reply_to?: number;
  written_at: number;
  /** Why the server will never take it. Such a message waits for its writer, not for the network. */
  refusal?: string;
}

export interface Upload {
  file: Blob;
  waveform?: number[];
}

export interface Outgoing extends Unsent {
  /** Too large for browser storage, so such a message lasts only as long as the page. */
  upload?: Upload;
  /** Why the last attempt failed, while it is still being retried. */
  failure?: string;
  /** Its place in the chat once stored. It stays here until the open chat has caught up. */
  seq?: number;
}

export const RETRY_MS = [1000, 2000, 5000, 15_000];
/** How long someone who is signing out is kept waiting for their messages to go. */
export const LAST_TRY_MS = 5000;

/**
 * Messages on their way, in the order written. Each is also in browser storage under a key of its
 * own, so a reload or another tab can send it; the server keeps one message per `client_id`.
 */
export const useSendQueue = create<{ messages: Outgoing[] }>(() => ({ messages: [] }));
registerUnsavedWorkWhile(useSendQueue, ({ messages }) =>
  messages.some(({ upload, refusal }) => upload && !refusal),
);

let prefix: string | undefined;
let openChat: number | undefined;
const sendingChats = new Map<number, Promise<void>>();
const uploading = new Map<string, AbortController>();
const retries = new Map<number, { failures: number; timer: number }>();

const prefixOf = (memberId: number) => memberKey(memberId, 'unsent:');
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

function post({ client_id, match_id, content, reply_to, upload }: Outgoing) {
  const params = { matchId: match_id };
  if (!upload)
    return sendWhileReading(match_id, (reading) => {
      const body = { content, client_id, reply_to, ...reading };
      return api('POST /v1/messages/:matchId', { params, body });
    });
  const files = new FormData();
  files.set('client_id', client_id);
  if (reply_to) files.set('reply_to', String(reply_to));
  if (upload.waveform) files.set('waveform', JSON.stringify(upload.waveform));
  files.set('file', upload.file);
  const request = new AbortController();
  uploading.set(client_id, request);
  return api('POST /v1/messages/:matchId/attachments', {
    params,
    files,
    signal: request.signal,
  }).finally(() => uploading.delete(client_id));
}

/** Says whether the chat's next message may follow. */
async function deliver(message: Outgoing): Promise<boolean> {
  const { client_id, match_id, content, reply_to, written_at } = message;
  try {
    const { seq, unsent } = await post(message);
    store(client_id, null);
    const isShown = match_id === openChat && !unsent;
    change(client_id, isShown ? { seq, failure: undefined, upload: undefined } : null);
    return true;
  } catch (error) {
    const text = messageOf(error, t('Failed to send'));
    if (!(error instanceof ApiError) || error.isTemporary || error.status === 401) {
      change(client_id, { failure: text });
      return false;
    }
    if (message.upload && arrivedEmpty(error, message.upload.file)) {
      change(client_id, { failure: t('Failed to send') });
      return false;
    }
    // Signing out may have wiped it meanwhile, and it must not come back.
    if (readStored(`${prefix}${client_id}`) !== null) {
      store(client_id, { client_id, match_id, content, reply_to, written_at, refusal: text });
    }
    change(client_id, { refusal: text, failure: undefined });
    return true;
  }
}

const nextIn = (matchId: number) =>
  all().find(({ match_id, seq, refusal }) => match_id === matchId && !seq && !refusal);

async function deliverInOrder(matchId: number): Promise<void> {
  const { failures = 0, timer } = retries.get(matchId) ?? {};
  clearTimeout(timer);
  retries.delete(matchId);

  let message = nextIn(matchId);
  while (message && (await deliver(message))) message = nextIn(matchId);
  sendingChats.delete(matchId);
  if (!message) return;

  const wait = RETRY_MS[Math.min(failures, RETRY_MS.length - 1)];
  retries.set(matchId, {
    failures: failures + 1,
    timer: window.setTimeout(() => void flushChat(matchId), wait),
  });
}

/** Sends a chat's messages one after another, so that they keep their order. */
export async function flushChat(matchId: number): Promise<void> {
  if (prefix && !sendingChats.has(matchId) && nextIn(matchId)) {
    sendingChats.set(matchId, deliverInOrder(matchId));
  }
  await sendingChats.get(matchId);
}

export function sendMessage(
  matchId: number,
  draft: Pick<Outgoing, 'content' | 'reply_to' | 'upload'>,
): void {
  const message: Outgoing = {
    client_id: crypto.randomUUID(),
    match_id: matchId,
    ...draft,
    written_at: Math.max(Date.now(), (all().at(-1)?.written_at ?? 0) + 1),
  };
  if (!message.upload) store(message.client_id, message);
  useSendQueue.setState({ messages: [...all(), message] });
  void flushChat(matchId);
}

export function discardMessage(clientId: string): void {
  uploading.get(clientId)?.abort();
  store(clientId, null);
  change(clientId, null);
}

/**
 * For messages that the server has, even if its reply was lost. A copy that stayed here would show
 * again after an unsend.
 */
export function forgetMessages(clientIds: string[]): void {
  for (const clientId of clientIds) {
    store(clientId, null);
    if (all().some(({ client_id }) => client_id === clientId)) change(clientId, null);
  }
}

/** Keeps a chat's delivered messages, for it to show until it has its own. Returns the way to stop. */
export function keepDelivered(matchId: number): () => void {
  openChat = matchId;
  return () => {
    openChat = undefined;
    useSendQueue.setState({ messages: all().filter(isUnsent) });
  };
}

/** Another tab has sent or discarded a message that this one had taken up too. */
function followOtherTabs({ key, newValue }: StorageEvent): void {
  const gone = all().find(
    (message) => isUnsent(message) && key === `${prefix}${message.client_id}`,
  );
  if (gone && newValue === null) change(gone.client_id, null);
}

/** Takes up what an earlier page or another tab has left, and tries every chat once. */
async function resume(memberId: number): Promise<void> {
  const known = new Set(all().map((message) => message.client_id));
  const found = storedKeys(prefixOf(memberId))
    .flatMap((key) => readStoredJson<Unsent>(key) ?? [])
    .filter((message) => !known.has(message.client_id));
  useSendQueue.setState({
    messages: [...all(), ...found].sort((a, b) => a.written_at - b.written_at),
  });
  await Promise.all(all().map((message) => flushChat(message.match_id)));
}

export const isUnsent = (message: Outgoing) => message.seq === undefined;

/** A last try before signing out. Says whether everything has gone. */
export async function sendRemaining(memberId: number): Promise<boolean> {
  await Promise.race([resume(memberId), new Promise((done) => setTimeout(done, LAST_TRY_MS))]);
  return !all().some(isUnsent);
}

/** Runs for as long as a member is signed in, whichever screen they are on. */
export function startSendQueue(memberId: number): () => void {
  prefix = prefixOf(memberId);
  const send = () => void resume(memberId);
  send();
  addEventListener('online', send);
  addEventListener('storage', followOtherTabs);
  return () => {
    prefix = undefined;
    removeEventListener('online', send);
    removeEventListener('storage', followOtherTabs);
  };
}
