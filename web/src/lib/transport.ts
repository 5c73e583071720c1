import { noReply } from './api-error';

export interface Outgoing {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string | FormData;
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
  /** For a small request that must arrive although the page is being closed. */
  outlivesPage?: boolean;
}

export interface Incoming {
  status: number;
  text: string;
}

/** Hosting gives up after a minute, so a reply that takes longer is never coming. */
const REPLY_TIMEOUT_MS = 65_000;
/** An upload may be slow, but one that has not moved for this long is stuck. */
const STALL_TIMEOUT_MS = 30_000;

async function sendToOutlivePage({ method, url, headers, body }: Outgoing): Promise<Incoming> {
  try {
    const response = await fetch(url, { method, headers, body, keepalive: true });
    return { status: response.status, text: await response.text() };
  } catch {
    throw noReply();
  }
}

/** XMLHttpRequest, because fetch cannot report how much of an upload has gone. */
export function send(outgoing: Outgoing): Promise<Incoming> {
  if (outgoing.outlivesPage) return sendToOutlivePage(outgoing);
  const { method, url, headers, body, signal, onProgress } = outgoing;
  return new Promise<Incoming>((resolve, reject) => {
    if (signal?.aborted) throw noReply();
    const request = new XMLHttpRequest();
    request.open(method, url);
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);

    const abort = () => request.abort();
    let timer: ReturnType<typeof setTimeout> | undefined;
    function giveUpIn(ms: number) {
      clearTimeout(timer);
      timer = setTimeout(abort, ms);
    }
    if (body instanceof FormData) {
      request.upload.onprogress = ({ loaded, total }) => {
        giveUpIn(loaded < total ? STALL_TIMEOUT_MS : REPLY_TIMEOUT_MS);
        onProgress?.(loaded / total);
      };
    }
    request.onloadend = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
      if (request.status === 0) reject(noReply());
      else resolve({ status: request.status, text: request.responseText });
    };
    signal?.addEventListener('abort', abort);
    giveUpIn(body instanceof FormData ? STALL_TIMEOUT_MS : REPLY_TIMEOUT_MS);
    request.send(body);
  });
}
