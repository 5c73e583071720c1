import { createECDH } from 'node:crypto';
import { Timestamp } from 'firebase-admin/firestore';
import { collection } from '../../platform/firebase';
import { sha256 } from '../../platform/ids';
import { logError } from '../../platform/log';
import { settings } from '../../platform/settings';
import type { PushPayload, Subscription } from '../../shared/api/notices';
import { DAY_MS } from '../../shared/limits';

const TIMEOUT_MS = 10_000;

/** `gone`: the subscription is dead. `later`: worth another try. `refused`: not worth one. */
export type PushOutcome = 'sent' | 'gone' | 'later' | 'refused';

/** On the emulators, what would have gone to a push service. The body is still encrypted. */
export const pushOutbox = collection<{ endpoint: string; body: Buffer; sent_at: Timestamp }>(
  'pushOutbox',
);

/** Derived, so that the two halves of the key cannot be set to disagree. */
export function vapidPublicKey(): string {
  const pair = createECDH('prime256v1');
  pair.setPrivateKey(settings.vapidPrivateKey, 'base64url');
  return pair.getPublicKey('base64url');
}

async function buildRequest(subscription: Subscription, payload: PushPayload) {
  const { generateRequestDetails } = await import('web-push');
  return generateRequestDetails(subscription, JSON.stringify(payload), {
    vapidDetails: {
      subject: `mailto:${settings.mailFrom}`,
      publicKey: vapidPublicKey(),
      privateKey: settings.vapidPrivateKey,
    },
    TTL: DAY_MS / 1000,
    urgency: 'high',
    // A device that was off gets one push per chat. Hashed, because the service can read this.
    topic: sha256(subscription.keys.auth + payload.path).slice(0, 32),
  });
}

function outcomeOf(status: number): PushOutcome {
  if (status >= 200 && status < 300) return 'sent';
  if (status === 404 || status === 410) return 'gone';
  logError('a push service refused', undefined, { status });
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
    await reply.body?.cancel();
    return outcomeOf(reply.status);
  } catch (error) {
    logError('a push service could not be reached', error);
    return 'later';
  }
}
