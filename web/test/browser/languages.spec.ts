import { wordsIn } from './support/language';
import { latestMail, like, neighbours, newMember } from './support/members';
import { expect, PHONE, signIn, test } from './support/test';

const [de, ar] = [wordsIn('de'), wordsIn('ar')];

function cataloguesFetchedBy(page) {
  const fetched: string[] = [];
  page.on('request', (request) =>
    fetched.push(...(/(?<=\/assets\/)(?:es|de|ar)(?=-)/.exec(request.url()) ?? [])),
  );
  return fetched;
}

test('the landing page arrives in the browser’s language, even without scripts', async ({
  newBrowser,
}) => {
  for (const [locale, language] of [
    ['de-AT', 'de'],
    ['ar-EG', 'ar'],
    ['es', 'es'],
    ['fr-FR', 'en'],
  ]) {
    const page = await newBrowser({ locale, javaScriptEnabled: false });
    await page.goto('/');
    await expect(
      page.getByRole('button', { name: wordsIn(language)('Send magic link') }),
    ).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('dir', language === 'ar' ? 'rtl' : 'ltr');
  }
});

test('a visitor loads only their own catalogue, and none for the landing page', async ({
  newBrowser,
}) => {
  const page = await newBrowser({ locale: 'de-DE' });
  const fetched = cataloguesFetchedBy(page);
  await page.goto('/');
  await page.getByLabel(de('Email'), { exact: true }).fill('half@');
  await page.keyboard.press('Tab');
  await expect(page.getByText(de('Enter an address such as you@example.com.'))).toBeVisible();
  expect(fetched).toEqual([]);
  await page.getByRole('link', { name: de('Community guidelines') }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(de('Community guidelines'));
  expect(fetched).toEqual(['de']);
});

test('a choice outlasts the page, and follows a member to another device', async ({
  newBrowser,
}) => {
  const page = await newBrowser({ locale: 'de-DE' });
  await page.goto('/terms');
  await expect(async () => {
    await page.getByRole('button', { name: 'العربية' }).click();
    await expect(page.locator('html')).toHaveAttribute('lang', 'ar', { timeout: 3000 });
  }).toPass();
  expect(await (await page.goto('/'))!.text()).toContain(ar('Send magic link'));

  const member = await newMember();
  await signIn(page, member, '/settings');
  await page.getByRole('radio', { name: 'Deutsch' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(de('Settings'));
  expect((await member.api('GET /v1/account/settings')).locale).toBe('de');

  const other = await newBrowser({ locale: 'en-GB' });
  await signIn(other, member, '/settings');
  await other.getByRole('radio', { name: de('Same as my browser') }).click();
  await expect(other.getByRole('heading', { level: 1 })).toHaveText('Settings');
  expect((await member.api('GET /v1/account/settings')).locale).toBeNull();
});

test('in Arabic a like goes to the left, by swipe and by key', async ({ newBrowser }) => {
  const [ann, ...others] = await neighbours(['Ann', 'Ben', 'Cat']);
  const page = await newBrowser({ ...PHONE, locale: 'ar' });
  for (const other of others) await like(other, ann);
  await signIn(page, ann, '/feed');
  const match = page.getByRole('dialog');

  await page.getByRole('article').locator('img').first().waitFor();
  const touch = await page.context().newCDPSession(page);
  const at = (x: number) => [{ x, y: 400 }];
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(340) });
  for (const x of [310, 250, 180, 110, 50])
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(x) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  // Chromium spends a tap that follows a swipe so soon on stopping the swipe's momentum.
  await match.getByRole('button', { name: ar('Keep Browsing') }).click();
  await expect(match).toBeHidden();

  await page.keyboard.press('ArrowLeft');
  await expect(match).toBeVisible();
  expect(await ann.api('GET /v1/messages')).toHaveLength(2);
});

test('the language of a poster’s link lasts beyond its page', async ({ page }) => {
  await page.goto('/?lang=ar');
  await expect(page.locator('html')).toHaveAttribute('lang', 'ar');
  await page.goto('/contact');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(ar('Contact'));
});

test('a choice made before signing in holds where the mail’s link is opened', async ({
  page,
  newBrowser,
}) => {
  const member = await newMember();
  await member.api('PUT /v1/account/settings', { locale: 'es' });
  await page.goto('/?lang=de');
  await page.getByLabel(de('Email'), { exact: true }).fill(member.email);
  await page.getByRole('button', { name: de('Send magic link') }).click();
  await page.getByRole('button', { name: de('Continue with code') }).waitFor();

  const other = await newBrowser({ locale: 'en-GB' });
  await other.goto(/http\S+/.exec((await latestMail(member.email))!)![0]);
  await expect(other.locator('html')).toHaveAttribute('lang', 'de');
  await other.getByRole('button', { name: de('Sign in'), exact: true }).click();
  await expect(other.getByRole('link', { name: de('Discover') })).toBeVisible();
});
