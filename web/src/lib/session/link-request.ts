import { maskEmail, normalizeEmail } from '@shared/email';
import { LINK_LIFETIME_MS } from '@shared/limits';
import { api } from '../api';
import { readStoredJson, writeStored } from '../storage';

const KEY = 'link-requests';

/** When this browser asked for a link, by masked address. */
function recentRequests(): Record<string, number> {
  const all = Object.entries(readStoredJson<Record<string, number>>(KEY) ?? {});
  return Object.fromEntries(all.filter(([, at]) => Date.now() - at < LINK_LIFETIME_MS.signIn));
}

export async function requestLink(email: string) {
  const reply = await api('POST /v1/auth/magic-link', { body: { email } });
  const masked = maskEmail(normalizeEmail(email));
  writeStored(KEY, JSON.stringify({ ...recentRequests(), [masked]: Date.now() }));
  return reply;
}

/** Whether this browser is waiting for a link: any link, or one to this masked address. */
export function isAwaitingLink(maskedEmail?: string): boolean {
  const waiting = Object.keys(recentRequests());
  return maskedEmail === undefined ? waiting.length > 0 : waiting.includes(maskedEmail);
}
