import type { Page } from '@playwright/test';
import { openSection } from './support/editor';
import { toggleAnswers } from './support/filters';
import { lonelyPlace, newAccount, newMember } from './support/members';
import { expect, expectAccessible, PHONE, refuseTiles, signIn, test } from './support/test';

const saveButton = (page: Page) => page.getByRole('button', { name: 'Save changes' });

test('the editor saves by itself, asks before losing what it could not, and goes home after Save', async ({
  page,
}) => {
  const member = await newMember();
  const saved = () => member.api('GET /v1/profiles/me');
  await signIn(page, member);
  const [words, essentials] = [
    await openSection(page, 'In your own words'),
    await openSection(page, 'The Essentials'),
  ];
  await page.getByLabel('Height (cm)').fill('9999');
  await page.getByRole('textbox', { name: 'Work' }).fill('Cartographer');
  await page.getByLabel('Bio').fill('Writes <script>alert(1)</script> for fun');
  await expect(page.getByRole('complementary', { name: 'Your card' })).toContainText(
    /Cartographer.*for fun/,
  );
  await expect(words.getByRole('status')).toHaveText('Saved');
  await expect(essentials.getByRole('status')).toHaveText('Not saved');
  await expect(page.getByText('Height should be between 1 and 500 cm')).toBeVisible();
  expect(await saved()).toMatchObject({ work: 'Cartographer', height_cm: null });
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Discover' }).click();
  await page
    .getByRole('dialog', { name: 'Leave without saving?' })
    .getByRole('button', { name: 'Keep editing' })
    .click();
  // Until it has gone, the page behind it takes no typing.
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.route('**/v1/profiles/me', (route) => route.abort());
  await page.getByLabel('Height (cm)').fill(`5'10"`);
  await openSection(page, 'What brings you here');
  await page.getByRole('radio', { name: /^Friends/ }).check();
  await expect(page.getByRole('alert')).toHaveText('Could not save changes');
  await page.unroute('**/v1/profiles/me');
  await saveButton(page).click();
  await expect(page.getByText('Saved ✓')).toBeVisible();
  await expect(page).toHaveURL('/');
  expect(await saved()).toMatchObject({ height_cm: 178, relationship_goal: 'New friends' });

  await page.getByRole('link', { name: 'Edit profile' }).click();
  const opened = page.waitForEvent('popup');
  await page.getByRole('link', { name: /^Preview/ }).click();
  const preview = await opened;
  await expect(preview.getByText('Writes <script>alert(1)</script> for fun')).toBeVisible();
  await expect(preview.getByRole('heading', { name: 'Personality' })).toHaveCount(0);
  await expectAccessible(preview);

  const lightbox = preview.getByRole('dialog', { name: 'Photo 1 of 1' });
  const waysOut = [
    () =>
      expectAccessible(preview).then(() => preview.getByRole('button', { name: 'Close' }).click()),
    () => preview.keyboard.press('Escape'),
    () => preview.mouse.click(5, 300),
  ];
  for (const close of waysOut) {
    await preview.getByRole('button', { name: 'Open photo 1 of 1' }).click();
    await expect(lightbox).toBeVisible();
    await close();
    await expect(lightbox).toBeHidden();
  }
});

test('on a phone, the next step leads through prompts, chips and captions, and leaving saves', async ({
  newBrowser,
}) => {
  const [page, member] = [await newBrowser(PHONE), await newMember()];
  await signIn(page, member);
  const nextStep = page.getByRole('region', { name: 'Your next step' }).getByRole('link');
  await expect(nextStep).toHaveText('Answer a prompt');
  await nextStep.tap();
  await page.getByRole('button', { name: 'See all prompts' }).tap();
  await page.getByRole('tab', { name: 'Anyone' }).tap();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Home smells like' }).tap();
  await page.keyboard.type('Toast');
  await page.getByRole('button', { name: 'Add another prompt' }).tap();
  await page.getByRole('button', { name: 'My best last-minute yes' }).tap();
  await page.keyboard.type('Porto');
  await page.getByRole('button', { name: 'Move prompt 2 up' }).tap();
  await expect(nextStep).toHaveText('Add a photo');

  await page.getByRole('button', { name: /^Add a caption/ }).tap();
  await page.getByLabel('Caption').fill('Four colours');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  const interests = (await openSection(page, 'Interests')).getByRole('textbox');
  await interests.fill('hik');
  await page.getByRole('button', { name: 'Add Hiking' }).tap();
  await interests.fill('hike, Bog snorkelling; Tea');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Remove Tea' }).tap();
  await openSection(page, 'Your identity');
  await page.getByLabel('Languages', { exact: true }).selectOption('Portuguese');
  await expectAccessible(page);

  await page.getByRole('button', { name: /Your card$/ }).tap();
  await expect(page.getByRole('dialog')).toContainText(
    /Four colours.*Porto.*Toast.*Portuguese.*Hiking/,
  );
  await page.getByRole('button', { name: 'Close' }).tap();
  await page.getByLabel('Pronouns').fill('she/her');
  await page.getByRole('link', { name: 'Who I want to see' }).tap();
  await expect(page).toHaveURL('/profile/filters');
  expect(await member.api('GET /v1/profiles/me')).toMatchObject({
    prompts: [{ answer: 'Porto' }, { id: 'smell-of-home', answer: 'Toast' }],
    interests_json: '["Hiking","Bog snorkelling"]',
    languages: ['pt'],
    pronouns: 'she/her',
  });
  await expectAccessible(page);
});

test('a birthday saved in Kiritimati is the same date in Pago Pago', async ({ newBrowser }) => {
  const member = await newMember();
  const east = await newBrowser({ timezoneId: 'Pacific/Kiritimati' });
  await signIn(east, member);
  await (await openSection(east, 'The Essentials')).getByLabel('Date of birth').fill('2000-12-30');
  await saveButton(east).click();
  await expect(east).toHaveURL('/');

  const west = await newBrowser({ timezoneId: 'Pacific/Pago_Pago' });
  await signIn(west, member);
  await expect(west.getByLabel('Date of birth')).toHaveValue('2000-12-30');
});

test('a tab that was left open saves only its own edits', async ({ page }) => {
  const member = await newMember();
  await signIn(page, member, '/profile/filters');
  const filters = page.getByRole('region', { name: 'What you’re looking for' });
  await filters.waitFor();
  const religion = { value: 'Hindu', importance: 'dealbreaker' };
  await member.api('PUT /v1/profiles/me', { age_min: 33, lifestyle_filters_json: { religion } });
  await toggleAnswers(filters, 'Smoking', 'No');
  await expect(page.getByText('Saved ✓')).toBeVisible();
  const { age_min, lifestyle_filters_json } = await member.api('GET /v1/profiles/me');
  expect(age_min).toBe(33);
  expect(JSON.parse(lifestyle_filters_json)).toMatchObject({ religion, smoking: { value: 'No' } });
});

test('without tiles the map shows coastlines, and a click past the date line is wrapped', async ({
  page,
}) => {
  const member = await newAccount();
  await member.api('PUT /v1/profiles/me', { dating_lat: -16.5, dating_lon: 179.9, radius_km: 50 });
  refuseTiles(page);
  await signIn(page, member, '/profile#location');
  const map = page.getByRole('group', { name: 'Map' });
  await map.scrollIntoViewIfNeeded();
  await expect(map.locator('.coastline')).toBeVisible();
  await expect(map.locator('path[stroke="#2f8f4e"]')).toBeVisible();

  const { width, height } = (await map.boundingBox())!;
  await map.click({ position: { x: width - 40, y: height / 2 } });
  await expect(page.getByText(/-\d+\.\d{6}, -1[67]\d\.\d{6}/)).toBeVisible();
  await saveButton(page).click();
  await expect(page).toHaveURL('/');
  expect((await member.api('GET /v1/profiles/me')).dating_lon).toBeLessThan(-160);
});

test('the circle shows what a filter costs, and a slow answer never replaces a later one', async ({
  page,
}) => {
  const place = lonelyPlace();
  const [member] = await Promise.all([
    newMember(place),
    newMember({ ...place, smoking: 'Yes' }),
    newMember({ ...place, smoking: 'No' }),
  ]);
  await signIn(page, member, '/profile/filters');
  const bar = page.getByRole('group', { name: 'Save your profile' });
  const filters = page.getByRole('region', { name: 'What you’re looking for' });
  await expect(bar).toContainText('Less than 50');

  await toggleAnswers(filters, 'Smoking', 'No');
  await expect(filters.getByText('Smoking hides 50%')).toBeVisible();
  await filters.getByRole('button', { name: 'Loosen Smoking' }).click();
  await expect(filters.locator('summary', { hasText: 'Smoking' })).toContainText('Open to all');

  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/v1/search/count?age_min=19*', (route) =>
    released.then(() => route.continue()),
  );
  const slow = page.waitForRequest('**/v1/search/count?age_min=19*');
  await filters.getByLabel('Minimum age').fill('19');
  await slow;
  await expect(bar).toContainText('Calculating your dating circle…');
  await filters.getByLabel('Minimum age').fill('90');
  await expect(bar).toContainText('No potential matches found with your current settings.');
  release();
  await expect(filters.getByText('Age hides 100%')).toBeVisible();
  await expect(bar).toContainText('No potential matches');

  await page.route('**/v1/search/count*', (route) => route.abort());
  await filters.getByLabel('Minimum age').fill('20');
  await expect(bar).toContainText('could not be calculated');
  await page.unroute('**/v1/search/count*');
  await bar.getByRole('button', { name: 'Try again' }).click();
  await expect(bar).toContainText('Less than 50');
});
