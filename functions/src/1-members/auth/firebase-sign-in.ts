// What the browser's SDK does to sign in, for clients that have none.
import { z } from 'zod';
import { unavailable } from '../../platform/errors';
import { auth } from '../../platform/firebase';
import { settings } from '../../platform/settings';
import { t } from '../../shared/i18n/translate';

const tokensSchema = z.object({ idToken: z.string(), refreshToken: z.string() });

export function firebaseLinkFor(email: string): Promise<string> {
  return auth.generateSignInWithEmailLink(email, {
    url: `${settings.siteUrl}/auth/consume`,
    handleCodeInApp: true,
  });
}

/** A Firebase link carries the project's API key, which the server has no other copy of. */
async function exchange(method: string, firebaseLink: string, body: object, failure: string) {
  const key = new URL(firebaseLink).searchParams.get('apiKey');
  const response = await fetch(`${settings.authApiOrigin}/v1/accounts:${method}?key=${key}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Referer: settings.siteUrl },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(10_000),
  }).catch(() => undefined);
  if (!response?.ok) throw unavailable(failure);
  return tokensSchema.parse(await response.json());
}

export function signInWithLink(email: string, firebaseLink: string) {
  const oobCode = new URL(firebaseLink).searchParams.get('oobCode');
  const failure = t('Signing in failed. Please ask for a new link.');
  return exchange('signInWithEmailLink', firebaseLink, { email, oobCode }, failure);
}

/** The link that is made for the address only supplies the API key, and is never sent. */
export async function signInWithCustomToken(email: string, token: string) {
  const body = { token, returnSecureToken: true };
  const failure = 'Signing in failed. Please try again.';
  return exchange('signInWithCustomToken', await firebaseLinkFor(email), body, failure);
}
