import type { Page } from '@playwright/test';
import { unsubscribeUrl } from '../../../functions/src/delivery/notifications/mail/unsubscribe';
import { pushOutbox } from '../../../functions/src/delivery/notifications/push/send-push';
import { devicesOf } from '../../../functions/src/members/settings/push-devices';
import { newSubscriber } from '../../../functions/test/api/notifications/browser-keys';
import { matchedPair, type Member, newMember } from './support/members';
import { expect, signIn, signInByLink, test } from './support/test';

const pushSwitch = (page: Page) =>
  page.getByRole('switch', { name: 'Notifications on this device' });
const deviceCount = async ({ id }: Member) => (await devicesOf(id).get()).size;

async function waitForWorker(page: Page) {
  const state = () =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state);
  await expect.poll(state).toBe('activated');
}

/** Chromium would ask Google for a subscription, so its PushManager hands out this one instead. */
async function allowPush(page: Page, { subscription } = newSubscriber()) {
  await page.context().grantPermissions(['notifications']);
  await page.addInitScript(({ endpoint, keys }) => {
    const bytes = (text: string) =>
      Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
        letter.charCodeAt(0),
      ).buffer;
    const current = () => {
      const serverKey = localStorage.getItem('subscribed with');
      return (
        serverKey && {
          endpoint,
          options: { applicationServerKey: bytes(serverKey) },
          getKey: (name: 'p256dh' | 'auth') => bytes(keys[name]),
          unsubscribe: () => Promise.resolve(localStorage.removeItem('subscribed with')),
        }
      );
    };
    Object.assign(PushManager.prototype, {
      getSubscription: () => Promise.resolve(current()),
      subscribe({ applicationServerKey }) {
        localStorage.setItem('subscribed with', applicationServerKey);
        return Promise.resolve(current());
      },
    });
  }, subscription);
}

const isSubscribed = (page: Page) => page.evaluate(() => 'subscribed with' in localStorage);

async function turnOn(page: Page, member: Member) {
  await pushSwitch(page).click();
  await expect(page.getByText('On until you sign out on this device.')).toBeVisible();
  expect(await deviceCount(member)).toBe(1);
}

test('the site can be installed, and opens from a shell that holds nothing of the member @full-chromium', async ({
  page,
  context,
}) => {
  await signIn(page, await newMember(), '/settings');
  await waitForWorker(page);
  const devTools = await context.newCDPSession(page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  // Playwright's contexts are private windows, from which nothing installs.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const manifest = await devTools.send('Page.getAppManifest');
  expect(manifest.errors).toEqual([]);
  const { icons, display } = JSON.parse(manifest.data!);
  expect(display).toBe('standalone');
  for (const { src } of icons) {
    expect((await page.request.get(src)).headers()['content-type']).toBe('image/png');
  }

  const throughWorker: string[] = [];
  page.on('response', (reply) => reply.fromServiceWorker() && throughWorker.push(reply.url()));
  let intercepted = false;
  await page.route('**/v1/account/settings', (route) => {
    intercepted = true;
    return route.continue();
  });
  await page.reload();
  await expect(pushSwitch(page)).toBeVisible();
  expect(intercepted).toBe(true);
  expect(throughWorker.filter((url) => !url.includes('/assets/'))).toEqual([page.url()]);
  const kept = await page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map(({ url }) => new URL(url).pathname);
  });
  expect(kept.filter((path) => !/^\/assets\/.*\.js$/.test(path)).sort()).toEqual([
    '/',
    '/app',
    '/offline',
  ]);

  await page.goto('about:blank');
  await context.setOffline(true);
  await page.goto('/privacy');
  await expect(page.getByRole('heading', { name: 'You are offline' })).toBeVisible();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(250, 245, 238)');
  await page.goto('/settings');
  await expect(page.getByRole('heading', { name: 'Earnest could not be reached' })).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByRole('heading', { name: 'Settings' })).toBeVisible();
});

test('a message becomes a notification that opens its chat, until the member signs out @full-chromium', async ({
  page,
  context,
}) => {
  const { ann, ben, matchId } = await matchedPair();
  await ann.api(`POST /v1/messages/${matchId}/read`);
  const browser = newSubscriber();
  await allowPush(page, browser);
  await signIn(page, ann, '/settings');
  await turnOn(page, ann);
  await page.reload();
  await expect(pushSwitch(page)).toBeChecked();

  // No job runs in this suite, so only the Firestore trigger can deliver this.
  await ben.api(`POST /v1/messages/${matchId}`, { content: 'Meet me at the lighthouse' });
  const sent = pushOutbox.where('endpoint', '==', browser.subscription.endpoint);
  await expect.poll(async () => (await sent.get()).size, { timeout: 90_000 }).toBe(1);
  const payload = browser.decrypt((await sent.get()).docs[0].data().body);

  const devTools = await context.newCDPSession(page);
  const registrationId = new Promise<string>((resolve) =>
    devTools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    ),
  );
  await devTools.send('ServiceWorker.enable');
  // Chromium forgets a notification if it is asked for the list while still putting that one up.
  const [worker] = context.serviceWorkers();
  await worker.evaluate(`self.isUp = new Promise((resolve) => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (...args) => show(...args).then(resolve);
  }); 0`);
  await devTools.send('ServiceWorker.deliverPushMessage', {
    origin: process.env.SITE_URL!,
    registrationId: await registrationId,
    data: JSON.stringify(payload),
  });
  await worker.evaluate('isUp');
  const shown = () =>
    page.evaluate(async () => {
      const notifications = await (await navigator.serviceWorker.ready).getNotifications();
      return notifications.map(({ title, body }) => `${title}: ${body}`);
    });
  expect(await shown()).toEqual(['New message: 1 unread message from Ben']);

  // No test can click the system's notification, and without that click no window may open.
  const opened = await worker.evaluate(`(async () => {
    const [notification] = await registration.getNotifications();
    const click = new NotificationEvent('notificationclick', { notification });
    click.waitUntil = () => {};
    return new Promise((resolve) => {
      clients.openWindow = resolve;
      dispatchEvent(click);
    });
  })()`);
  expect(opened).toBe(`/chat/${matchId}`);
  await expect.poll(shown).toEqual([]);

  await pushSwitch(page).click();
  await expect.poll(() => deviceCount(ann)).toBe(0);
  await expect(page.getByText('Get notified about likes, matches and messages')).toBeVisible();
  await turnOn(page, ann);
  await page.getByRole('button', { name: 'Sign out', exact: true }).first().click();
  await page.waitForURL('/');
  await expect.poll(() => deviceCount(ann)).toBe(0);
  expect(await isSubscribed(page)).toBe(false);
});

test('signing in as someone else ends the earlier member’s subscription @full-chromium', async ({
  page,
}) => {
  const [ann, ben] = await Promise.all([newMember(), newMember()]);
  await allowPush(page);
  await signIn(page, ann, '/settings');
  await turnOn(page, ann);
  await signInByLink(page, ben, '/settings');
  await expect(pushSwitch(page)).toBeEnabled();
  await expect(pushSwitch(page)).not.toBeChecked();
  expect(await isSubscribed(page)).toBe(false);
});

test('the switch says why push cannot be turned on @full-chromium', async ({ page }) => {
  await signIn(page, await newMember());
  const cases = [
    [
      'Blocked for this site',
      "Object.defineProperty(Notification, 'permission', { value: 'denied' })",
    ],
    ['This browser cannot receive', 'delete window.PushManager'],
    [
      'Add to Home Screen',
      'Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } })',
    ],
  ];
  for (const [hint, script] of cases) {
    await page.addInitScript(script);
    await page.goto('/settings');
    await expect(page.getByText(hint)).toBeVisible();
    await expect(pushSwitch(page)).toBeDisabled();
  }
});

test('opening the unsubscribe link changes nothing until its button is pressed', async ({
  page,
}) => {
  const ann = await newMember();
  const link = unsubscribeUrl(ann.id);
  const wantsMail = async () => (await ann.api('GET /v1/account/settings')).mail_matches;

  await page.goto(link.slice(0, -1));
  await page.getByRole('button', { name: 'Unsubscribe' }).click();
  await expect(page.getByRole('status')).toContainText('This link is not valid');

  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'Stop these emails?' })).toBeVisible();
  expect(await wantsMail()).toBe(true);
  await page.getByRole('button', { name: 'Unsubscribe' }).click();
  await expect(page.getByRole('heading', { name: 'You are unsubscribed' })).toBeVisible();
  expect(await wantsMail()).toBe(false);
});
