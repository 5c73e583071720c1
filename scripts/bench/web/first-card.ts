import { randomInt } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { Browser, Page, Response } from '@playwright/test';
import { newLink, newMember } from '../shared/members';
import { median } from '../shared/statistics';

const RUNS = 3;
const CANDIDATES = 4;
const PHOTOS_EACH = 3;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true };
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

// Text, because tsx adds helpers to a function's source that the page does not have.
const WATCH_FOR_CARD = `window.firstCard = new Promise((resolve) => {
  let textMs;
  const check = () => {
    const photo = document.querySelector('article img');
    if (photo) textMs ??= performance.now();
    if (!photo?.complete || !photo.naturalWidth) return requestAnimationFrame(check);
    resolve({ textMs, ms: performance.now(), at: Date.now(), photo: photo.currentSrc });
  };
  check();
})`;

const isScript = (response: Response) => new URL(response.url()).pathname.endsWith('.js');

/** Opens /feed on the slow network, and notes all that was asked for until the photo showed. */
async function visit(page: Page, siteUrl: string) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  const downloaded = new Set<string>();
  const fromMemory = new Set<string>();
  devTools.on('Network.requestServedFromCache', ({ requestId }) => fromMemory.add(requestId));
  let shellFromWorker = false;
  devTools.on('Network.responseReceived', ({ requestId, response, type }) => {
    const source = response.serviceWorkerResponseSource;
    if (type === 'Document') shellFromWorker = source === 'cache-storage';
    const isKept = source
      ? source !== 'network'
      : response.fromDiskCache || fromMemory.has(requestId);
    if (!isKept && response.url.endsWith('.js')) downloaded.add(response.url);
  });
  const responses: Response[] = [];
  page.on('response', (response) => responses.push(response));

  await page.addInitScript(WATCH_FOR_CARD);
  await page.goto(`${siteUrl}/feed`, { waitUntil: 'commit' });
  const card = await page.evaluate<{ textMs: number; ms: number; at: number; photo: string }>(
    'firstCard',
  );
  // Until what was under way has arrived, and the service worker is installed.
  await page.waitForTimeout(8000);
  const early = responses.filter((each) => each.request().timing().startTime < card.at);
  const scripts = await Promise.all(early.filter(isScript).map((each) => each.body()));
  const photo = await (await fetch(card.photo)).arrayBuffer();
  await page.close();
  return {
    textMs: card.textMs,
    ms: card.ms,
    scriptFiles: scripts.length,
    scriptKilobytes: scripts.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000,
    photoKilobytes: photo.byteLength / 1000,
    scriptsDownloaded: downloaded.size,
    shellFromWorker,
  };
}

async function signedInState(browser: Browser, siteUrl: string, email: string) {
  const page = await browser.newPage();
  await page.route('https://**', (route) => route.abort());
  await page.goto((await newLink(siteUrl, email)).href);
  await page.getByRole('button', { name: 'Sign in', exact: true }).click();
  await page.waitForURL('**/profile');
  const state = await page.context().storageState();
  await page.close();
  return state;
}

/** The median of several first visits, each by a signed-in browser with nothing cached, and of their second visits. */
export async function measureFirstCard(browser: Browser, siteUrl: string, photo: Buffer) {
  const place = { dating_lat: -50, dating_lon: -randomInt(9000, 17_000) / 100, radius_km: 5 };
  const photos = Array<Buffer>(PHOTOS_EACH).fill(photo);
  for (let count = 0; count < CANDIDATES; count++) await newMember(siteUrl, 'Ann', place, photos);
  const storageState = await signedInState(
    browser,
    siteUrl,
    (await newMember(siteUrl, 'Viewer', place)).email,
  );

  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const context = await browser.newContext({ ...PHONE, storageState });
    const first = await visit(await context.newPage(), siteUrl);
    runs.push({ first, second: await visit(await context.newPage(), siteUrl) });
    await context.close();
  }
  const typical = (visits: Awaited<ReturnType<typeof visit>>[]) => ({
    ...visits.find(({ ms }) => ms === median(visits.map((each) => each.ms)))!,
    slowestMs: Math.max(...visits.map(({ ms }) => ms)),
  });
  return {
    first: typical(runs.map(({ first }) => first)),
    second: typical(runs.map(({ second }) => second)),
  };
}
