import type { Page } from '@playwright/test';
import { type Member, newLink } from './members';

/** Opens a fresh link as someone would on another device, then goes to `path`. */
export async function signInByLink(page: Page, { email }: Member, path?: string) {
  await page.goto(await newLink(email));
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
  await page.waitForURL((url) => url.pathname !== '/auth/consume', { waitUntil: 'commit' });
  if (path) await page.goto(path);
}

/** Opens `path` in a browser that holds the member's sign-in from an earlier visit. */
export async function signIn(page: Page, member: Member, path = '/profile') {
  const { id, email, token, refreshToken } = member;
  const { exp } = JSON.parse(Buffer.from(token.split('.')[1], 'base64url').toString());
  // As the Firebase SDK stores a user. It checks the tokens with the Auth emulator on loading.
  const user = {
    uid: String(id),
    email,
    emailVerified: true,
    isAnonymous: false,
    stsTokenManager: { accessToken: token, refreshToken, expirationTime: exp * 1000 },
  };
  const stored = {
    token,
    [`firebase:authUser:${process.env.VITE_FIREBASE_API_KEY}:own`]: JSON.stringify(user),
  };
  await page.goto('/robots.txt');
  await page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  await page.goto(path);
}
