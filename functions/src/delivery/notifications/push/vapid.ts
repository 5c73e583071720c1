import { createECDH } from 'node:crypto';
import { Recent } from '../../../platform/recent';
import { settings } from '../../../platform/settings';

/** Apple asks for no more than one new token an hour. The library signs each for twelve. */
const TOKEN_KEPT_MS = 6 * 60 * 60_000;

const tokens = new Recent<string, { header: string; signedAt: number }>(100);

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
  if (kept && Date.now() - kept.signedAt < TOKEN_KEPT_MS) return kept.header;
  const { Authorization: header } = getVapidHeaders(
    origin,
    `mailto:${settings.mailFrom}`,
    vapidPublicKey(),
    settings.vapidPrivateKey,
    'aes128gcm',
  );
  tokens.set(origin, { header, signedAt: Date.now() });
  return header;
}
