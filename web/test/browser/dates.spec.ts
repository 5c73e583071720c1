import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { dateRef } from '../../../functions/src/dating/dates/date-store';
import { button, log, say } from './support/chat';
import { like, matchedPair, neighbours } from './support/members';
import { expect, expectAccessible, PHONE, signIn, test } from './support/test';

const inDays = (days: number) => new Date(Date.now() + days * 86_400_000);
const card = (page: Page) => log(page).getByRole('group', { name: 'Date' }).last();

async function suggest(page: Page, day: string, time: string) {
  await page.getByLabel('Day', { exact: true }).fill(day);
  await page.getByLabel('Time', { exact: true }).fill(time);
  await button(page, 'Send suggestion').click();
}

test('two members go from a like to an accepted date, and a friend opens the link', async ({
  page: friend,
  newBrowser,
}) => {
  const [ann, ben] = await neighbours(['Ann', 'Ben Stone']);
  // Neither zone changes its clocks, so the hours below hold on any day.
  const hers = await newBrowser({ ...PHONE, locale: 'en-GB', timezoneId: 'Africa/Nairobi' });
  const his = await newBrowser({ locale: 'en-GB', timezoneId: 'Asia/Dubai' });
  await Promise.all([signIn(hers, ann, '/feed'), signIn(his, ben, '/messages')]);
  await like(ben, ann);
  await button(hers, 'Like').tap();
  await button(hers, 'Send First Message').tap();
  await say(hers, 'Shall we?');
  await his.getByRole('link', { name: /^Ann.*Shall we/ }).click();

  const day = inDays(5).toISOString().slice(0, 10);
  await button(hers, 'Date or photo').tap();
  await button(hers, 'Suggest a date').tap();
  await hers.getByLabel('Place').fill('The Lighthouse café');
  await hers.getByLabel('Note (optional)').fill('They have a roof terrace.');
  await suggest(hers, day, '18:00');
  await expect(card(his)).toContainText('19:00 your time (18:00 in Nairobi)');
  await expect(card(his).getByRole('link', { name: 'Meeting safely' })).toBeVisible();
  await button(his, 'Suggest another').click();
  await suggest(his, day, '20:30');
  await expect(card(hers)).toContainText('19:30 your time');
  await expect(log(hers)).toContainText('Declined');
  await expectAccessible(hers);
  await button(hers, 'Accept').tap();
  await expect(card(his)).toContainText('It’s a date');
  await expect(log(his).getByText('I’ve accepted the date.')).toBeInViewport();
  await expectAccessible(his);

  await hers.getByRole('link', { name: 'Back to home' }).tap();
  await expect(hers.getByRole('heading', { name: 'Your date with Ben Stone' })).toBeVisible();
  const [download] = await Promise.all([
    hers.waitForEvent('download'),
    button(hers, 'Add to calendar').tap(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(
    `DTSTART:${day.replaceAll('-', '')}T163000Z`,
  );
  await button(hers, 'Tell a friend').tap();
  await button(hers, 'Create a link').tap();
  const url = await hers.getByLabel('Link for your friend').inputValue();
  await expectAccessible(hers);

  await ben.api('DELETE /v1/profiles/me');
  const response = await friend.goto(url);
  expect(response!.headers()['x-robots-tag']).toContain('noindex');
  await expect(friend.getByRole('heading', { name: /^Ben Stone, \d+$/ })).toBeVisible();
  await expect(friend.getByText('The Lighthouse café')).toBeVisible();
  await expect(friend.getByRole('img', { name: /main photo/ })).not.toHaveJSProperty(
    'naturalWidth',
    0,
  );
  await friend.getByRole('link', { name: 'Meeting safely' }).click();
  await expect(friend.getByRole('heading', { name: 'Before you meet' })).toBeVisible();

  await button(hers, 'Turn off the link').tap();
  await expect(hers.getByText('The link no longer works.')).toBeVisible();
  await friend.goto(url);
  await expect(friend.getByRole('heading', { name: 'This link has expired' })).toBeVisible();
});

test('the day after, Home asks in private and leads to a report', async ({ newBrowser }) => {
  const { ann, ben, matchId } = await matchedPair();
  const plan = { starts_at: inDays(1), time_zone: 'UTC', place: 'The park' };
  const { id } = await ben.api(`POST /v1/messages/${matchId}/dates`, plan);
  await ann.api(`POST /v1/dates/${id}/answer`, { answer: 'accept' });
  await dateRef({ match_id: matchId, id }).update({ starts_at: inDays(-1), ask_at: inDays(-0.1) });

  const page = await newBrowser(PHONE);
  await signIn(page, ann, '/');
  await expect(page.getByRole('heading', { name: 'How was your date with Ben?' })).toBeVisible();
  await button(page, 'Yes').tap();
  await expect(page.getByText('Was everything OK?')).toBeVisible();
  await button(page, 'No').tap();
  await expect(page.getByRole('link', { name: 'Where to get help' })).toBeVisible();
  await button(page, 'Report').tap();
  await page.getByLabel('Harassment or hate').check();
  // The list is loaded again, without the answered date, while the report is half written.
  const next = await ben.api(`POST /v1/messages/${matchId}/dates`, plan);
  await ann.api(`POST /v1/dates/${next.id}/answer`, { answer: 'accept' });
  await expect(page.getByText('Your date with Ben')).toBeAttached();
  await button(page, 'Send report').tap();
  await expect(page.getByRole('heading', { name: 'Report sent' })).toBeVisible();
  expect((await ann.api('GET /v1/account/export')).dates).toMatchObject([
    { check_in: { met: true, well: false } },
    { check_in: null },
  ]);
});

/** A Saturday that is at least a week ahead. */
const saturday = inDays(13 - new Date().getUTCDay())
  .toISOString()
  .slice(0, 10);

async function openForm(page: Page) {
  await button(page, 'Date or photo').click();
  await button(page, 'Suggest a date').click();
  await page.getByLabel('Place').fill('The pier');
}

test('the form names its zone and keeps what was typed, and the inbox has the reader’s day', async ({
  newBrowser,
}) => {
  const { ann, ben, matchId } = await matchedPair();
  const hers = await newBrowser({ locale: 'en-GB', timezoneId: 'Atlantic/Reykjavik' });
  const his = await newBrowser({ locale: 'en-GB', timezoneId: 'America/New_York' });
  await Promise.all([signIn(hers, ann, `/chat/${matchId}`), signIn(his, ben, '/messages')]);
  await openForm(hers);
  await hers.mouse.click(2, 2);
  await button(hers, 'Keep editing').click();
  await expect(hers.getByLabel('Place')).toHaveValue('The pier');

  await expect(hers.getByLabel('Time zone')).toHaveValue('Atlantic/Reykjavik');
  await hers.getByLabel('Time zone').selectOption('Europe/Berlin');
  const sent = hers.waitForRequest('**/v1/messages/*/dates');
  await suggest(hers, saturday, '01:00');
  expect((await sent).postDataJSON().starts_at).toMatch(/T01:00\+0[12]:00$/);
  await expect(card(hers)).toContainText('01:00 in Berlin');
  const row = his.getByRole('link', { name: /^Ann.*Date idea/ });
  await expect(row).toContainText('Friday');
  await expect(row).not.toContainText('Sat');
  await his.goto('/');
  await expect(his.getByRole('link', { name: /Your turn to reply to Ann/ })).toContainText(
    'Friday',
  );
});

test('Home and a friend’s tab follow a cancellation and a withdrawn link', async ({
  page: friend,
  newBrowser,
}) => {
  const { ann, ben, matchId } = await matchedPair();
  const plan = { starts_at: inDays(3), time_zone: 'UTC', place: 'The park' };
  const { id } = await ben.api(`POST /v1/messages/${matchId}/dates`, plan);
  await ann.api(`POST /v1/dates/${id}/answer`, { answer: 'accept' });
  const { url } = await ann.api(`POST /v1/dates/${id}/share`);
  const page = await newBrowser(PHONE);
  await friend.clock.install();
  await Promise.all([signIn(page, ann, '/'), friend.goto(url)]);
  for (const each of [page, friend])
    await expect(each.getByText('The park', { exact: true })).toBeVisible();

  await ben.api(`POST /v1/dates/${id}/answer`, { answer: 'cancel' });
  await expect(page.getByText('Cancelled', { exact: true })).toBeVisible();
  await friend.clock.fastForward('00:30');
  await expect(friend.getByText('This date has been cancelled.')).toBeVisible();

  await ann.api(`DELETE /v1/dates/${id}/share`);
  await expect(page.getByText('Your date with Ben')).toBeHidden();
  await friend.clock.fastForward('00:30');
  await expect(friend.getByRole('heading', { name: 'This link has expired' })).toBeVisible();

  await page.goto(`/chat/${matchId}`);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Update your calendar').tap(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('STATUS:CANCELLED');
});
