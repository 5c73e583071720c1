import type { Page } from '@playwright/test';
import { animation } from '../../../functions/test/support/animations';
import { button, composer, log, say } from './support/chat';
import { matchedPair } from './support/members';
import { expect, PHONE, signIn, test } from './support/test';

const offlineBanner = (page: Page) => page.getByText(/^You are offline/);

test('an unsent message stays away offline, in a second tab too, and the chat says that it is offline', async ({
  page,
  context,
}) => {
  const { ann, ben, matchId } = await matchedPair();
  const send = `**/v1/messages/${matchId}`;
  await ben.api(`POST /v1/messages/${matchId}`, { content: 'Hello' });
  await signIn(page, ann, `/chat/${matchId}`);
  await say(page, 'Regret one');
  await expect(log(page).getByText(/ · Sent$/)).toBeVisible();

  // The second tab takes this one up while it waits, and neither tab ever gets a reply to it.
  await context.route(send, (route) => route.abort());
  await say(page, 'Regret two');
  const second = await context.newPage();
  await second.goto('/messages');
  await second.getByRole('link', { name: /^Ben/ }).waitFor();
  await page.route(send, (route) => route.fetch().then(() => route.abort()));
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(button(page, 'Message options')).toHaveCount(3);
  for (const left of [2, 1]) {
    await button(page, 'Message options').last().press('Enter');
    await button(page, 'Unsend').click();
    await button(page, 'Unsend').click();
    await expect(button(page, 'Message options')).toHaveCount(left);
  }
  await page.getByRole('link', { name: /^Matches/ }).click();
  await expect(page.getByText('Choose a conversation')).toBeVisible();
  await expect(second.getByRole('link', { name: /^Ben.*unsent/ })).toBeVisible();

  await context.setOffline(true);
  for (const tab of [page, second]) {
    await tab.getByRole('link', { name: /^Ben/ }).click();
    await expect(composer(tab)).toBeVisible();
    await expect(tab.getByText(/Regret/)).toHaveCount(0);
    await expect(offlineBanner(tab)).toBeVisible();
  }
  // All that a reload could bring back.
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Regret');
  await context.setOffline(false);
  await expect(log(page).locator('p')).toHaveText(['Hello']);
  await expect(offlineBanner(page)).toBeHidden();
});

test('a chat opens at its first unread message, and each stays unread until it has been on screen', async ({
  newBrowser,
}) => {
  const { ann, ben, matchId } = await matchedPair();
  const chat = `/v1/messages/${matchId}`;
  const unread = async () => (await ann.api('GET /v1/matches/notifications')).messages;
  for (const name of ['First', 'Second', 'Third'])
    await ben.api(`POST ${chat}`, { content: name + '\nand so on'.repeat(40) });
  const page = await newBrowser(PHONE);
  await signIn(page, ann, `/chat/${matchId}`);
  await expect.poll(unread).toBe(2);
  await expect(log(page).getByText(/^First/)).toBeInViewport();
  await button(page, '2 new messages').tap();
  await expect.poll(unread).toBe(1);
  await log(page).evaluate((element) => element.scrollTo({ top: element.scrollHeight }));
  await expect.poll(unread).toBe(0);

  await log(page).evaluate((element) => element.scrollTo({ top: 0 }));
  await ben.api(`POST ${chat}`, { content: 'Still there?' });
  await expect(button(page, '1 new message')).toBeInViewport();
  expect((await ben.api(`GET ${chat}`)).at(-1).read_at).toBeNull();
  await button(page, '1 new message').tap();
  await expect(log(page).getByText('Still there?')).toBeInViewport();
  await expect.poll(unread).toBe(0);
  await expect(button(page, /new message/)).toBeHidden();
});

test('on a phone Enter adds a line, and a reply, a recording and a picked animation are not lost unasked', async ({
  newBrowser,
}) => {
  const { ann, ben, matchId } = await matchedPair();
  await ben.api(`POST /v1/messages/${matchId}`, { content: 'Tea or coffee?' });
  await ben.api(`PUT /v1/messages/${matchId}/settings`, { allow_photos: true });
  const page = await newBrowser({ ...PHONE, permissions: ['microphone'] });
  await signIn(page, ann, `/chat/${matchId}`);
  await log(page).getByText('Tea or coffee?').tap();
  await button(page, 'Reply').tap();
  await composer(page).fill('Tea');
  await page.keyboard.press('Enter');
  await expect.soft(composer(page)).toHaveValue('Tea\n');
  await page.reload();
  await expect.soft(page.getByRole('group', { name: 'Replying to' })).toContainText('or coffee?');
  await composer(page).press('Control+Enter');
  await expect.soft(log(page).getByRole('blockquote')).toHaveText('Tea or coffee?');

  await button(page, 'Date or photo').tap();
  const picked = { name: 'wave.gif', mimeType: 'image/gif', buffer: await animation('gif') };
  await page.locator('input[type=file]').setInputFiles(picked);
  const photo = page.getByRole('dialog', { name: 'Send this photo?' });
  await expect.soft(photo).toContainText('sent as a still picture');
  await page.keyboard.press('Escape');
  await button(page, 'Keep editing').tap();
  await photo.getByRole('button', { name: 'Cancel' }).tap();

  await button(page, 'Record a voice note').tap();
  await expect(page.getByRole('timer')).not.toHaveText('0:00');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Play')).toBeVisible();
  await page.getByRole('link', { name: 'Inbox' }).tap();
  await button(page, 'Keep editing').tap();
  await button(page, 'Send the voice note').tap();
  await expect(log(page).getByRole('group', { name: 'Voice note' })).toBeVisible();
});
