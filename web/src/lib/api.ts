import type { ErrorReply } from '@shared/api/call';
import type { CallName, Contract, Reply, Sent } from '@shared/api/contract';
import { withoutTrailingSlashes } from '@shared/urls';
import { ApiError, errorFromReply, noReply } from './api-error';
import { pageLanguage } from './language';
import { type Outgoing, send } from './transport';
import type { Plain } from './wire';

export const API_BASE = withoutTrailingSlashes(import.meta.env.VITE_API_BASE ?? '');

const SIGN_IN_REFUSALS = new Set<unknown>(['link_invalid', 'code_invalid', 'passkey_invalid']);

type Values = Record<string, string | number | boolean | null | undefined>;

type Sending = Pick<Outgoing, 'signal' | 'onProgress' | 'outlivesPage'>;

type CallOptions<N extends CallName> = Sending &
  // With files, the body's fields go in the form.
  (Contract[N] extends { files: readonly string[] }
    ? Omit<Sent<N>, 'body'> & { files: FormData }
    : Sent<N>) &
  (Contract[N] extends { produces: string } ? { asText: true } : unknown);

export type CallArguments<N extends CallName> =
  object extends CallOptions<N> ? [options?: CallOptions<N>] : [options: CallOptions<N>];

interface SignedIn {
  token: (options: { fresh: boolean }) => Promise<string | null>;
  onRefused: () => void;
  /** Only a member's replies need it, and it brings the table of questions with it. */
  toPlain: (key: string, value: unknown) => unknown;
}

let signedIn: SignedIn | undefined;

/** Set once Firebase has loaded, which the landing page never waits for. */
export function setSignedIn(next: SignedIn): void {
  signedIn = next;
}

function urlOf(path: string, params: Values = {}, query: Values = {}): string {
  const search = new URLSearchParams();
  for (const [key, value] of Object.entries(query)) {
    if (value !== undefined && value !== null && value !== '') search.set(key, String(value));
  }
  const filled = path.replace(/:(\w+)/g, (_, key: string) => encodeURIComponent(params[key] ?? ''));
  return [API_BASE + filled, search.toString()].filter(Boolean).join('?');
}

function parse(text: string, succeeded: boolean): unknown {
  try {
    return JSON.parse(text, succeeded ? signedIn?.toPlain : undefined);
  } catch {
    return text;
  }
}

/** Makes a call of the contract. Throws an `ApiError` unless it succeeds. */
export async function api<N extends CallName>(
  name: N,
  ...[options]: CallArguments<N>
): Promise<Plain<Reply<N>>> {
  const [method = '', path = ''] = name.split(' ');
  const { params, query, body, files, asText, ...sending } = (options ?? {}) as {
    params?: Values;
    query?: Values;
    body?: object;
    files?: FormData;
    asText?: true;
  } & Sending;

  async function attempt(
    fresh: boolean,
    sent = body,
    proofsLeft = 2,
  ): Promise<ApiError | { reply: unknown }> {
    const token = await signedIn?.token({ fresh }).catch(() => Promise.reject(noReply()));
    const headers: Record<string, string> = {
      Accept: 'application/json',
      'Accept-Language': pageLanguage(),
    };
    if (token) headers.Authorization = `Bearer ${token}`;
    if (body !== undefined) headers['Content-Type'] = 'application/json';
    const url = urlOf(path, params, query);
    const payload = body === undefined ? files : JSON.stringify(sent);
    const { status, text } = await send({ ...sending, method, url, headers, body: payload });
    const reply = parse(text, status < 300);
    const challenge = status === 429 && (reply as ErrorReply | null)?.challenge;
    // A second one, since the first expires if the phone is put away meanwhile.
    if (challenge && proofsLeft) {
      const proof = await (await import('./prove-work')).proveWork(challenge);
      return attempt(fresh, { ...body, proof }, proofsLeft - 1);
    }
    if (status >= 300) return errorFromReply(status, reply);
    // A captive portal answers 200 with its own page.
    return typeof reply === 'object' || asText ? { reply } : noReply();
  }

  // A spent link or a wrong code is a 401 too, but says nothing about the session.
  const isRefusal = (result: unknown) =>
    result instanceof ApiError && result.status === 401 && !SIGN_IN_REFUSALS.has(result.code);

  let result = await attempt(false);
  if (signedIn && isRefusal(result)) result = await attempt(true);
  if (isRefusal(result)) signedIn?.onRefused();
  if (result instanceof ApiError) throw result;
  return result.reply as Plain<Reply<N>>;
}
