import { z } from 'zod';
import { unavailable } from '../platform/errors';
import { route } from '../platform/http/route';
import { settings } from '../platform/settings';
import { firstCharacters } from '../shared/text';
import { peekLink, spendLink } from './sign-in-links';

function maskAddress(email: string): string {
  return `${firstCharacters(email, 1)}•••${email.slice(email.lastIndexOf('@'))}`;
}

const tokensSchema = z.object({ idToken: z.string(), refreshToken: z.string() });

/** Does what signInWithEmailLink does in a browser. The link carries the project's API key. */
async function signInWithLink(email: string, firebaseLink: string) {
  const link = new URL(firebaseLink).searchParams;
  const response = await fetch(
    `${settings.authApiOrigin}/v1/accounts:signInWithEmailLink?key=${link.get('apiKey')}`,
    {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', Referer: settings.siteUrl },
      body: JSON.stringify({ email, oobCode: link.get('oobCode') }),
      signal: AbortSignal.timeout(10_000),
    },
  ).catch(() => undefined);
  if (!response?.ok) throw unavailable('Signing in failed. Please ask for a new link.');
  return tokensSchema.parse(await response.json());
}

export const peek = route('POST /v1/auth/peek', async ({ body, now }) => ({
  email: maskAddress(await peekLink(body.token, now)),
}));

export const redeem = route('POST /v1/auth/redeem', async ({ body, ip, now }) => {
  const { email, firebaseLink } = await spendLink(body.token, ip, now);
  return { email, link: firebaseLink };
});

export const consume = route('GET /v1/auth/consume', async ({ query, ip, now }) => {
  const { email, role, firebaseLink } = await spendLink(query.token, ip, now);
  const { idToken, refreshToken } = await signInWithLink(email, firebaseLink);
  return { token: idToken, refresh_token: refreshToken, role };
});
