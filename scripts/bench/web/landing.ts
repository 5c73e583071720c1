import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import lighthouse, { type Result } from 'lighthouse';
import { median } from '../shared/statistics';

const LIGHTHOUSE_RUNS = 5;
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

/** Every script that a visitor's browser asks for, until the network is idle. */
export async function measureScripts(browser: Browser, siteUrl: string, locale: string) {
  const page = await browser.newPage({ locale });
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.body());
  });
  await page.goto(siteUrl, { waitUntil: 'networkidle' });
  const bodies = await Promise.all(scripts);
  if ((await page.getAttribute('html', 'lang')) !== locale)
    throw new Error(`The landing page did not open in ${locale}.`);
  await page.close();
  return {
    kilobytes: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000,
    loadsFirebase: bodies.some((body) => body.includes('@firebase/')),
  };
}

/** The median score of each category, with Lighthouse's default phone and throttling. */
export async function measureLighthouse(siteUrl: string, debugPort: number, language: string) {
  const runs: Result[] = [];
  for (let run = 0; run < LIGHTHOUSE_RUNS; run++) {
    const result = await lighthouse(`${siteUrl}/?lang=${language}`, {
      // The header picks the prerendered page, and the address stands in for the browser's setting.
      extraHeaders: { 'Accept-Language': language },
      port: debugPort,
      onlyCategories: CATEGORIES,
      logLevel: 'error',
    });
    if (!result || result.lhr.runtimeError) throw new Error('Lighthouse could not load the page.');
    runs.push(result.lhr);
  }
  const scoresOf = (category: string) =>
    runs.map(({ categories }) => Math.round(100 * (categories[category]?.score ?? 0)));
  return CATEGORIES.map((category) => ({
    category,
    score: median(scoresOf(category)),
    lowest: Math.min(...scoresOf(category)),
  }));
}
