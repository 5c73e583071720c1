import type { Browser } from '@playwright/test';

const LIKES = 30;
/** As fast as anyone could glance at a card. */
const PAUSE_MS = 700;

interface Sample {
  ms: number;
  photoWasLoaded: boolean;
}

// Text, because tsx adds helpers to a function's source that the page does not have.
const TIME_ONE_LIKE = `new Promise((resolve) => {
  const photo = () => document.querySelector('article img');
  const before = photo().src;
  const like = [...document.querySelectorAll('button')].find((button) => button.textContent.trim() === 'Like');
  const started = performance.now();
  like.click();
  const check = () => {
    if (!photo() || photo().src === before) return requestAnimationFrame(check);
    const photoWasLoaded = photo().complete && photo().naturalWidth > 0;
    setTimeout(() => resolve({ ms: performance.now() - started, photoWasLoaded }));
  };
  requestAnimationFrame(check);
})`;

/** From pressing Like to the end of the first frame that shows the next person, as the demo member. */
export async function measureNextCard(browser: Browser, siteUrl: string): Promise<Sample[]> {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    reducedMotion: 'reduce',
  });
  await page.route('https://**', (route) => route.abort());
  await page.goto(siteUrl);
  await page.getByRole('button', { name: 'Demo member' }).click();
  await page.getByRole('link', { name: 'Discover' }).click();
  await page.getByRole('article').waitFor();

  const samples: Sample[] = [];
  while (samples.length < LIKES) {
    await page.waitForTimeout(PAUSE_MS);
    if (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Escape');
    samples.push(await page.evaluate<Sample>(TIME_ONE_LIKE));
  }
  await page.close();
  return samples;
}
