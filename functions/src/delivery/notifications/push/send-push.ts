import { Timestamp } from 'firebase-admin/firestore';
import { collection } from '../../../platform/firebase';
import { sha256 } from '../../../platform/ids';
import { logError } from '../../../platform/log';
import { settings } from '../../../platform/settings';
import type { PushPayload, Subscription } from '../../../shared/api/notifications';
import { DAY_MS } from '../../../shared/limits';
import { vapidAuthorization } from './vapid';

const TIMEOUT_MS = 10_000;
const REASON_LENGTH = 300;

/** `gone`: the subscription is dead. `later`: worth another try. `refused`: not worth one. */
export type PushOutcome = 'sent' | 'gone' | 'later' | 'refused';

/** On the emulators, what would have gone to a push service. The body is still encrypted. */
export const pushOutbox = collection<{ endpoint: string; body: Buffer; sent_at: Timestamp }>(
  'pushOutbox',
);

/** A device that was off gets one push per chat. Hashed, because the service can read this. */
function topicFor({ endpoint, keys }: Subscription, { path }: PushPayload): string | undefined {
  // A precaution: Apple refuses a push whose topic it dislikes, and its rule is untried.
  if (new URL(endpoint).hostname.endsWith('.push.apple.com')) return undefined;
  return sha256(keys.auth + path).slice(0, 32);
}

async function buildRequest(subscription: Subscription, payload: PushPayload) {
  const { generateRequestDetails } = await import('web-push');
  return generateRequestDetails(subscription, JSON.stringify(payload), {
    headers: { Authorization: await vapidAuthorization(new URL(subscription.endpoint).origin) },
    TTL: DAY_MS / 1000,
    urgency: 'high',
    topic: topicFor(subscription, payload),
  });
}

/** The service's own words, less anything long enough to be a token or the device's address. */
function reasonIn({ headers }: Response, body: string): string {
  const words = headers.get('x-wns-error-description') ?? body;
  return words.slice(0, REASON_LENGTH).replace(/[\w%+/=-]{32,}/g, '…');
}

async function outcomeOf(reply: Response): Promise<PushOutcome> {
  const { ok, status } = reply;
  const body = await reply.text().catch(() => '');
  if (ok) return 'sent';
  if (status === 404 || status === 410) return 'gone';
  logError('a push service refused', undefined, { status, reason: reasonIn(reply, body) });
  return status === 429 || status >= 500 ? 'later' : 'refused';
}

export async function sendPush(to: Subscription, payload: PushPayload): Promise<PushOutcome> {
  const { endpoint, headers, body } = await buildRequest(to, payload);
  const route = settings.pushRoute;
  if (route === 'outbox') {
    await pushOutbox.add({ endpoint, body, sent_at: Timestamp.now() });
    return 'sent';
  }
  try {
    const reply = await fetch(route === 'direct' ? endpoint : route + new URL(endpoint).pathname, {
      method: 'POST',
      headers,
      body: new Uint8Array(body),
      // A redirect could lead off the list of known hosts.
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return await outcomeOf(reply);
  } catch (error) {
    logError('a push service could not be reached', error);
    return 'later';
  }
}
