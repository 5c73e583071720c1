import type { Browser } from '@playwright/test';

/** Fractal noise has detail at every scale, so it compresses about as a phone's photo does. */
export async function photoLikePicture(browser: Browser): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: 1080, height: 1440 } });
  await page.setContent(`<body style="margin: 0; background: #443">
    <svg width="1080" height="1440" style="display: block">
      <filter id="f"><feTurbulence baseFrequency="0.02" numOctaves="6" /></filter>
      <rect width="100%" height="100%" filter="url(#f)" />
    </svg>
  </body>`);
  const picture = await page.screenshot({ type: 'jpeg', quality: 95 });
  await page.close();
  return picture;
}
