import { noReply } from './api-error';

export interface Outgoing {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string | FormData;
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

export interface Incoming {
  status: number;
  text: string;
}

/** Hosting gives up after a minute, so a reply that takes longer is never coming. */
const REPLY_TIMEOUT_MS = 65_000;

/** XMLHttpRequest, because fetch cannot report how much of an upload has gone. */
export function send({ method, url, headers, body, signal, onProgress }: Outgoing) {
  return new Promise<Incoming>((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(method, url);
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    if (onProgress) request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    else request.timeout = REPLY_TIMEOUT_MS;
    request.onloadend = () => {
      if (request.status === 0) reject(noReply());
      else resolve({ status: request.status, text: request.responseText });
    };
    signal?.addEventListener('abort', () => request.abort());
    request.send(body);
  });
}
