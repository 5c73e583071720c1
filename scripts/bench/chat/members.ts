import type { Page } from '@playwright/test';
import { call, likeRequest, newLink, newMember } from '../shared/members';

/** Makes a match, signs each page in as one of the two, and opens their chat in both. */
export async function openChat(site: string, senderPage: Page, partnerPage: Page): Promise<void> {
  const [sender, partner] = await Promise.all([newMember(site, 'Ann'), newMember(site, 'Bea')]);
  await call(site, likeRequest(sender, partner));
  const { match_id } = await call<{ match_id: number }>(site, likeRequest(partner, sender));
  for (const [page, { email }] of [
    [senderPage, sender],
    [partnerPage, partner],
  ] as const) {
    await page.goto((await newLink(site, email)).href);
    await page.getByRole('button', { name: 'Sign in', exact: true }).click();
    await page.waitForURL('**/profile');
    await page.goto(`${site}/chat/${match_id}`);
    await page.getByRole('log', { name: 'Messages' }).waitFor();
  }
}
