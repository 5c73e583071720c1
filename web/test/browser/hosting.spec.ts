import { quarters } from '../../../functions/test/support/images';
import { newAccount, newMember } from './support/members';
import { expect, signIn, test } from './support/test';

test('pages run under a strict policy, and only hashed assets are cached', async ({
  page,
  problems,
  request,
}) => {
  const headers = (await page.goto('/'))!.headers();
  expect(headers).toMatchObject({
    'cache-control': 'no-cache',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
  });
  // A server that names an idle time-out can close a connection under the next request.
  expect(headers).not.toHaveProperty('keep-alive');
  expect(headers['content-security-policy']).toMatch(/script-src 'self' 'sha256-[^' ]+';/);

  await page.evaluate(() =>
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
    ),
  );
  expect(await page.evaluate('window.ran')).toBeUndefined();
  // Once for the header, and once for the page's own copy.
  await expect
    .poll(() => problems)
    .toEqual(Array(2).fill(expect.stringContaining('Content Security Policy')));
  problems.length = 0;

  const script = await page.locator('script[type=module]').getAttribute('src');
  expect((await request.get(script!)).headers()['cache-control']).toContain('immutable');
  expect((await request.get('/assets/gone.js')).status()).toBe(404);
  expect((await request.get('/v1/health')).headers()['cache-control']).toBe('no-store');
});

test('the footer leads to the licences of the code, the fonts and the data', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Licences' }).click();
  await page.waitForURL('/licences.txt');
  const text = await page.locator('body').textContent();
  for (const part of [
    /^react-leaflet .*Hippocratic/m,
    /Mozilla Public License Version 2\.0/,
    /^@fontsource-variable\/figtree /m,
    /SIL OPEN FONT LICENSE/,
    /^browser-image-compression /m,
    /^world-atlas /m,
    /^@firebase\/auth .*Apache/m,
    /TERMS AND CONDITIONS FOR USE, REPRODUCTION/,
    /GeoNames/,
    /© OpenStreetMap/,
  ]) {
    expect(part.test(text!), String(part)).toBe(true);
  }
});

test('a login through Hosting is recorded with its address', async () => {
  const { api } = await newAccount();
  expect((await api('GET /v1/account/export')).account.last_login_ip).toBe('127.0.0.1');
});

const INBOX_SCRIPT = '**/assets/messages-page-*.js';

test('a tab left open across a deploy reloads once, onto the page that was asked for', async ({
  newBrowser,
  problems,
}) => {
  const page = await newBrowser({ serviceWorkers: 'block' });
  await signIn(page, await newMember(), '/');
  await page.getByRole('heading', { name: 'Welcome, Ann' }).waitFor();
  let isStale = true;
  await page.route(INBOX_SCRIPT, (route) =>
    isStale ? route.fulfill({ status: 404 }) : route.continue(),
  );
  page.once('request', function renew(request) {
    if (request.isNavigationRequest()) isStale = false;
    else page.once('request', renew);
  });
  await page.getByRole('link', { name: 'Matches', exact: true }).click();
  await expect(page.getByText('No conversations yet.')).toBeVisible();
  expect(isStale).toBe(false);

  // Missing again so soon, it is no deploy: the page says so, and does not go round in circles.
  isStale = true;
  await page.reload();
  await expect(page.getByRole('heading', { name: 'This page did not load' })).toBeVisible();
  for (const problem of problems.splice(0))
    expect(problem).toContain('Failed to fetch dynamically imported module');
});

test('a script that stays missing costs only its part of the screen, and no upload', async ({
  newBrowser,
  problems,
}) => {
  const page = await newBrowser({ serviceWorkers: 'block' });
  await page.route(/assets\/(picker-map|browser-image-compression)-/, (route) =>
    route.fulfill({ status: 404 }),
  );
  await signIn(page, await newMember(), '/profile/filters');
  await expect(page.getByText('This part of the page did not load.')).toBeVisible();
  await page.getByRole('link', { name: 'About me' }).click();
  const buffer = await quarters(800, 600).png({ compressionLevel: 0 }).toBuffer();
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'large.png', mimeType: 'image/png', buffer });
  await expect(page.getByRole('button', { name: 'Open photo 2', exact: true })).toBeVisible();
  for (const problem of problems.splice(0))
    expect(problem).toContain('Failed to fetch dynamically imported module');
});

test('a visitor who scrolls before the scripts arrive keeps their place', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/index-*.js', (route) => held.then(() => route.continue()));
  await page.goto('/', { waitUntil: 'commit' });
  const link = page.getByRole('link', { name: 'Licences' });
  await link.scrollIntoViewIfNeeded();
  release();
  await page.getByText('Running locally').waitFor();
  await expect(link).toBeInViewport();
});
