import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { fromRoot } from '../../local/paths';

async function call<T>(url: string, init: RequestInit = {}): Promise<T> {
  const reply = await fetch(url, init);
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}: ${await reply.text()}`);
  return (await reply.json()) as T;
}

async function newLink(site: string, email: string): Promise<URL> {
  const init = { method: 'POST', body: JSON.stringify({ email }) };
  return new URL(
    (await call<{ debug_link: string }>(`${site}/v1/auth/magic-link`, init)).debug_link,
  );
}

async function newMember(site: string, display_name: string) {
  const email = `${randomUUID()}@example.com`;
  const { search } = await newLink(site, email);
  const { token } = await call<{ token: string }>(`${site}/v1/auth/consume${search}`);
  const api = <T>(method: string, path: string, body?: RequestInit['body']) =>
    call<T>(`${site}/v1${path}`, { method, body, headers: { Authorization: `Bearer ${token}` } });

  const upload = new FormData();
  upload.set(
    'file',
    new Blob([new Uint8Array(await readFile(fromRoot('web/public/icon-512.png')))]),
    'photo.png',
  );
  await api('POST', '/media/upload', upload);
  const answers = { display_name, dob: '1990-06-15', gender: 'Woman', intent: 'casual' };
  const data = { ...answers, dating_lat: -48.9, dating_lon: -23.4, radius_km: 5 };
  await api('PUT', '/onboarding/state', JSON.stringify({ step: 'partner', data }));
  return { email, api, id: (await api<{ id: number }>('GET', '/auth/whoami')).id };
}

/** Makes a match, signs each page in as one of the two, and opens their chat in both. */
export async function openChat(site: string, senderPage: Page, partnerPage: Page): Promise<void> {
  const [sender, partner] = await Promise.all([newMember(site, 'Ann'), newMember(site, 'Bea')]);
  await sender.api('POST', `/matches/${partner.id}/like?like=true`);
  const { match_id } = await partner.api<{ match_id: number }>(
    'POST',
    `/matches/${sender.id}/like?like=true`,
  );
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
