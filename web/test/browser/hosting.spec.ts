import { newMember } from './support/members';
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
  expect(headers['content-security-policy']).toMatch(/script-src 'self' 'sha256-[^' ]+';/);

  await page.evaluate(() =>
    document.head.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
    ),
  );
  expect(await page.evaluate('window.ran')).toBeUndefined();
  await expect.poll(() => problems).toEqual([expect.stringContaining('Content Security Policy')]);
  problems.pop();

  const script = await page.locator('script[type=module]').getAttribute('src');
  expect((await request.get(script!)).headers()['cache-control']).toContain('immutable');
  expect((await request.get('/assets/gone.js')).status()).toBe(404);
  expect((await request.get('/v1/health')).headers()['cache-control']).toBe('no-store');
});

test('a tab left open across a deploy reloads once, onto the page that was asked for', async ({
  newBrowser,
}) => {
  const page = await newBrowser({ serviceWorkers: 'block' });
  await signIn(page, await newMember(), '/');
  await page.route('**/assets/feed-page-*.js', (route) => route.fulfill({ status: 404 }));
  await page.getByRole('heading', { name: 'Welcome, Ann' }).waitFor();

  // Still missing after the reload: the page says so, and does not go round in circles.
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('link', { name: 'Discover' }).click(),
  ]);
  await expect(page.getByRole('heading', { name: 'This page did not load' })).toBeVisible();
  await expect(page).toHaveURL('/feed');

  await page.unrouteAll();
  await page.evaluate(() => localStorage.removeItem('reloaded-at'));
  await page.goto('/');
  await page.route('**/assets/feed-page-*.js', (route) => route.fulfill({ status: 404 }));
  await page.getByRole('heading', { name: 'Welcome, Ann' }).waitFor();
  page.on('request', (request) => request.isNavigationRequest() && void page.unrouteAll());
  await page.getByRole('link', { name: 'Discover' }).click();
  await expect(page.getByText('all caught up')).toBeVisible();
});
