// Chromium posing as an iPhone shows that each work-around is chosen and works, not that iOS needs it.
import type { Page } from '@playwright/test';
import { button, log } from './support/chat';
import { latestMail, matchedPair, newMember } from './support/members';
import { expect, PHONE, signIn, test } from './support/test';

/** Chrome for iOS, which is WebKit like every browser there. */
const IPHONE = {
  ...PHONE,
  userAgent:
    'Mozilla/5.0 (iPhone; CPU iPhone OS 18_7 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) CriOS/140.0 Mobile/15E148 Safari/604.1',
};

/** Chromium on Linux has no share sheet. This one, like Safari's, refuses when `tapIsOld`. */
const addToHomeScreen = (page: Page) =>
  page.addInitScript(`
    window.saved = [];
    Object.defineProperty(navigator, 'standalone', { value: true });
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (window.tapIsOld) throw new DOMException('', 'NotAllowedError');
      saved.push(file.name + ' ' + (await file.text()));
    };
    window.open = (url) => (window.tapIsOld ? null : (saved.push(String(url)), {}));
  `);

test('a mail’s link keeps its target through a sign-in, by code or in another browser, and WebKit polls', async ({
  page: other,
  newBrowser,
}) => {
  const { ann, ben, matchId } = await matchedPair();
  const chat = `/chat/${matchId}`;
  async function askFrom(page: Page, path: string, email: string) {
    await page.goto(path);
    await page.getByLabel('Email').fill(email);
    await button(page, 'Send magic link').click();
    await page.getByText('We emailed a sign-in link').waitFor();
    return (await latestMail(email))!;
  }
  /** The transport's own flag: 1 asks the server to end each reply at once. */
  function watchPolling(page: Page) {
    const flags: string[] = [];
    page.on('request', (request) => flags.push(...(/CI=\d/.exec(request.url()) ?? [])));
    return flags;
  }
  const phone = await newBrowser(IPHONE);
  const [onPhone, onOther] = [watchPolling(phone), watchPolling(other)];

  await other.goto(/http\S+token=\S+/.exec(await askFrom(phone, chat, ben.email))![0]);
  await button(other, 'Sign in').click();
  await expect(other).toHaveURL(chat);

  const [code] = /\d{8}/.exec(await askFrom(phone, chat, ann.email))!;
  await phone.getByLabel('Or enter the 8-digit code').fill(code);
  await button(phone, 'Continue with code').tap();
  await expect(phone).toHaveURL(chat);
  for (const content of ['One', 'Two']) {
    await ben.api(`POST /v1/messages/${matchId}`, { content });
    await expect(log(phone).getByText(content, { exact: true })).toBeVisible();
  }
  expect(new Set(onPhone)).toEqual(new Set(['CI=1']));
  expect(onOther).toContain('CI=0');
});

test('on the Home Screen, a file goes to the share sheet, after a second tap if it took long', async ({
  newBrowser,
}) => {
  const page = await newBrowser(IPHONE);
  await addToHomeScreen(page);
  const saved = () => page.evaluate('saved');
  await signIn(page, await newMember(), '/transparency');
  await page.getByRole('link', { name: 'Download CSV' }).tap();
  await expect.poll(saved).toEqual([expect.stringMatching(/^transparency\.csv month,/)]);

  await page.goto('/profile');
  await page.evaluate('window.tapIsOld = true');
  await button(page, 'Download my data').tap();
  const ready = page.getByRole('dialog', { name: 'Your file is ready' });
  await expect(ready).toBeVisible();
  await page.evaluate('window.tapIsOld = false');
  await ready.getByRole('button', { name: 'Save' }).tap();
  await expect.poll(saved).toEqual([expect.stringContaining('earnest-data.zip')]);
  await expect(ready).toBeHidden();
});

test('a tapped notification leads to its page, although iOS opens the start page', async ({
  newBrowser,
}) => {
  const { ann, matchId } = await matchedPair();
  const page = await newBrowser(IPHONE);
  await addToHomeScreen(page);
  await page.context().grantPermissions(['notifications']);
  await signIn(page, ann, '/');
  await page.evaluate('navigator.serviceWorker.ready.then(() => 0)');
  const tap = (path: string) =>
    page.context().serviceWorkers()[0].evaluate(`new Promise((resolve) => {
      const click = Object.assign(new Event('notificationclick'), { waitUntil: resolve });
      click.notification = { data: '${path}', close() {} };
      clients.openWindow = async () => null;
      dispatchEvent(click);
    })`);

  await page.goto('/robots.txt');
  await tap(`/chat/${matchId}`);
  await page.goto('/');
  await expect(page).toHaveURL(`/chat/${matchId}`);
  // With the app open, and only once.
  await tap('/likes');
  await expect(page).toHaveURL('/likes');
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Welcome, Ann' })).toBeVisible();
  expect(await page.evaluate(`caches.match('/tapped')`)).toBeUndefined();
});
