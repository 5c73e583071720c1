import { createECDH } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { settings } from '../../../platform/settings';

/** Apple asks for no more than one new token an hour. The library signs each for twelve. */
const TOKEN_KEPT_MS = 6 * 60 * 60_000;

const tokens = new LRUCache<string, string>({ max: 100, ttl: TOKEN_KEPT_MS });

/** Derived, so that the two halves of the key cannot be set to disagree. */
export function vapidPublicKey(): string {
  const pair = createECDH('prime256v1');
  pair.setPrivateKey(settings.vapidPrivateKey, 'base64url');
  return pair.getPublicKey('base64url');
}

/** The Authorization header for the push service at this origin. */
export async function vapidAuthorization(origin: string): Promise<string> {
  const { getVapidHeaders } = await import('web-push');
  const kept = tokens.get(origin);
  if (kept) return kept;
  const { Authorization: header } = getVapidHeaders(
    origin,
    `mailto:${settings.mailFrom}`,
    vapidPublicKey(),
    settings.vapidPrivateKey,
    'aes128gcm',
  );
  tokens.set(origin, header);
  return header;
}
