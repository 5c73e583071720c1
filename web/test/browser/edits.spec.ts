import type { Page } from '@playwright/test';
import { openSection } from './support/editor';
import { toggleAnswers } from './support/filters';
import { type Member, newMember, newStaff } from './support/members';
import { expect, signIn, test } from './support/test';

const PROFILE = '**/v1/profiles/me';
const HOME = { id: 'smell-of-home', answer: 'Toast' };
const JOY = { id: 'small-joy', answer: 'A robin' };
const TALK = { id: 'talk-for-an-hour', answer: 'Maps' };

const stored = (member: Member) => member.api('GET /v1/profiles/me');
const expectStored = (member: Member, fields: Record<string, unknown>) =>
  expect.poll(() => stored(member)).toMatchObject(fields);
const expectSaved = (page: Page) => expect(page.getByText('Saved ✓')).toBeVisible();
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Runs `meanwhile` while the page's next save is on its way. */
async function beforeNextSave(page: Page, meanwhile: () => Promise<unknown>) {
  let isDone = false;
  await page.route(PROFILE, async (route) => {
    if (route.request().method() === 'PUT' && !isDone) {
      isDone = true;
      await meanwhile();
    }
    await route.continue();
  });
}

test('an old tab keeps what was saved elsewhere, and shows it', async ({ page }) => {
  const member = await newMember({ prompts: [HOME, JOY], interests_json: 'Jazz, Tea', bio: 'Hi' });
  await signIn(page, member);
  const words = await openSection(page, 'In your own words');
  await member.api('PUT /v1/profiles/me', {
    prompts: [{ ...HOME, answer: 'Rain' }, JOY, TALK],
    interests_json: 'Jazz, Chess',
    languages: ['de'],
    genders: ['Man'],
    bio: 'From my phone',
  });
  await page.getByLabel('A small thing that made my week').fill('Two robins');
  await expectSaved(page);
  await expect(page.getByLabel('Home smells like')).toHaveValue('Rain');
  await expect(page.getByLabel('I could talk for an hour about')).toHaveValue('Maps');
  await expect(page.getByLabel('Bio')).toHaveValue('From my phone');

  await openSection(page, 'Interests');
  await openSection(page, 'Your identity');
  await member.api('PUT /v1/profiles/me', { interests_json: 'Jazz, Chess, Opera' });
  await button(page, 'Add Hiking').click();
  await expect(button(page, 'Remove Opera')).toBeVisible();
  await member.api('PUT /v1/profiles/me', { languages: ['de', 'fr'] });
  await page.getByLabel('Languages', { exact: true }).selectOption('Portuguese');
  await expect(button(page, 'Remove French')).toBeVisible();

  await member.api('PUT /v1/profiles/me', { bio: 'A longer one from my phone' });
  await page.getByLabel('Bio').fill('From my desk');
  await expectStored(member, { bio: 'From my desk' });
  await expect(words).toContainText('A longer one from my phone');
  await button(page, 'Use that version').click();
  await expect(page.getByLabel('Bio')).toHaveValue('A longer one from my phone');

  await page.getByRole('link', { name: 'Who I want to see' }).click();
  const showMe = page.getByRole('group', { name: 'Show me' });
  await showMe.waitFor();
  await member.api('PUT /v1/profiles/me', { genders: ['Man', 'Non-binary'] });
  await showMe.getByRole('checkbox', { name: 'Woman' }).click();
  await expect(showMe.getByRole('checkbox', { name: 'Non-binary' })).toBeChecked();
  await expectStored(member, {
    prompts: [{ answer: 'Rain' }, { answer: 'Two robins' }, TALK],
    interests_json: '["Jazz","Chess","Opera","Hiking"]',
    languages: ['de', 'fr', 'pt'],
    genders: ['Woman', 'Man', 'Non-binary'],
    bio: 'A longer one from my phone',
  });
});

test('two dealbreakers that are saved at the same moment are both kept', async ({ page }) => {
  const member = await newMember();
  await signIn(page, member, '/feed');
  await page.getByRole('button', { name: /^Filters/ }).click();
  await toggleAnswers(page.getByRole('dialog'), 'Smoking', 'No');
  const religion = { value: 'Hindu', importance: 'dealbreaker' };
  await beforeNextSave(page, () =>
    member.api('PUT /v1/profiles/me', { lifestyle_filters_json: { religion } }),
  );
  await button(page, 'Save filters').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(JSON.parse((await stored(member)).lifestyle_filters_json)).toMatchObject({
    religion,
    smoking: { value: 'No' },
  });
});

test('what staff remove or restore stands, and removing a prompt can be undone', async ({
  page,
}) => {
  const [member, moderator, admin] = await Promise.all([
    newMember({ prompts: [HOME, JOY] }),
    newStaff('moderator'),
    newStaff('admin'),
  ]);
  await signIn(page, member);
  await openSection(page, 'In your own words');
  const [home, joy] = [
    page.getByLabel('Home smells like'),
    page.getByLabel('A small thing that made my week'),
  ];
  const removal = { what: 'prompt', id: HOME.id, reason: 'Not allowed here.' };
  await beforeNextSave(page, () =>
    moderator.api(`POST /v1/admin/users/${member.id}/remove`, removal),
  );
  await joy.fill('Two robins');
  await expectStored(member, { prompts: [{ answer: 'Two robins' }] });
  await expect(home).toBeHidden();

  const { appeal } = await member.api('POST /v1/mod/appeal', { message: 'It is only toast.' });
  await admin.api(`POST /v1/admin/bans/${appeal.sanction_id}/resolve`, { action: 'accept' });
  await joy.fill('Three robins');
  await expectStored(member, { prompts: [HOME, { answer: 'Three robins' }] });

  await button(page, 'Remove prompt 1').click();
  await expectStored(member, { prompts: [{ answer: 'Three robins' }] });
  await button(page, 'Undo').click();
  await expectStored(member, { prompts: [HOME, { answer: 'Three robins' }] });

  await member.api('PUT /v1/profiles/me', { prompts: [HOME, JOY, TALK] });
  await button(page, 'Add another prompt').click();
  await page.getByRole('tab', { name: 'Anyone' }).click();
  await page.getByRole('button', { name: 'Ask me about the time I' }).click();
  await page.getByLabel('Ask me about the time I').fill('Got lost');
  await expect(page.getByText('A profile can have up to 3 prompts.')).toBeVisible();
  await button(page, 'Remove prompt 1').click();
  await expectStored(member, { prompts: [JOY, TALK, { answer: 'Got lost' }] });
});

test('an answer that is taken back after a lost reply is stored as it is shown', async ({
  page,
}) => {
  const member = await newMember({ smoking: 'No' });
  await signIn(page, member);
  const smoking = (await openSection(page, 'Lifestyle')).getByRole('group', { name: 'Smoking' });
  await page.route(PROFILE, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await smoking.getByRole('radio', { name: 'Yes', exact: true }).check();
  await expect(page.getByRole('alert')).toHaveText('Could not save changes');
  await expectStored(member, { smoking: 'Yes' });
  await smoking.getByRole('radio', { name: 'No', exact: true }).check();
  await expectSaved(page);
  expect(await stored(member)).toMatchObject({ smoking: 'No' });
});

test('a save that hangs lets the member leave, and cannot undo a later one', async ({ page }) => {
  const member = await newMember();
  await signIn(page, member);
  const answer = async (name: string) =>
    (await openSection(page, 'Lifestyle'))
      .getByRole('group', { name: 'Smoking' })
      .getByRole('radio', { name, exact: true })
      .check();
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await beforeNextSave(page, () => released);
  await answer('Yes');
  await page.getByRole('link', { name: 'Discover' }).click();
  await page
    .getByRole('dialog', { name: 'Saving your changes…' })
    .getByRole('button', { name: 'Leave anyway' })
    .click();
  await expect(page).toHaveURL('/feed');
  await expect(page.getByRole('heading', { name: 'Your profile', exact: true })).toBeHidden();
  await page.goBack();
  await answer('Socially');
  await expectSaved(page);

  const refusal = page.waitForResponse((reply) => reply.status() === 409);
  release();
  await refusal;
  await (await openSection(page, 'In your own words')).getByLabel('Bio').fill('Later');
  await expectStored(member, { smoking: 'Socially', bio: 'Later' });
});

test('a list entry that was typed without Enter survives a reload and Back', async ({ page }) => {
  const member = await newMember();
  page.on('dialog', (question) => void question.accept());
  await signIn(page, member, '/');
  await page.getByRole('link', { name: 'Edit profile' }).click();
  await (await openSection(page, 'Interests')).getByRole('textbox').fill('Bog snorkelling');
  await page.goBack();
  await expectStored(member, { interests_json: '["Bog snorkelling"]' });
  await page.getByRole('link', { name: 'Edit profile' }).click();
  await (await openSection(page, 'Personality')).getByRole('textbox').fill('Long letters');
  await page.reload();
  await expectStored(member, { love_languages_json: '["Long letters"]' });

  await member.api('POST /v1/onboarding/reset');
  await member.api('PUT /v1/onboarding/state', { step: 'photos' });
  await page.goto('/onboarding');
  const interests = page.getByLabel('Interests', { exact: true });
  await interests.fill('Kites');
  await page.reload();
  await expect(interests).toHaveValue('Kites');
  await member.api('PUT /v1/profiles/me', { interests_json: 'Bog snorkelling, Chess' });
  await button(page, 'Next').click();
  await expectStored(member, { interests_json: '["Bog snorkelling","Chess","Kites"]' });
});

test('a look at another intent keeps the goal, and a height of 6 is asked about', async ({
  page,
}) => {
  const member = await newMember({ intent: 'casual', relationship_goal: 'Open to long-term' });
  await signIn(page, member);
  const intent = await openSection(page, 'What brings you here');
  await page.getByRole('radio', { name: /^Friends/ }).check();
  await expectStored(member, { relationship_goal: 'New friends' });
  await page.getByRole('radio', { name: /^Casual/ }).check();
  await expectStored(member, { intent: 'casual', relationship_goal: 'Open to long-term' });
  await page.getByRole('radio', { name: /^Friends/ }).check();
  await intent.getByRole('button', { name: 'Keep “Open to long-term”' }).click();
  await expectStored(member, { intent: 'friends', relationship_goal: 'Open to long-term' });

  const essentials = await openSection(page, 'The Essentials');
  await page.getByLabel('Height (cm)').fill('6');
  await page.keyboard.press('Enter');
  await expect(essentials.getByRole('status')).toHaveText('Not saved');
  expect(await stored(member)).toMatchObject({ height_cm: null });
  await button(page, '6 feet (183 cm)').click();
  await expectStored(member, { height_cm: 183 });
});

test('during a repeat of the wizard, Home says that the profile is live', async ({ page }) => {
  const member = await newMember();
  await member.api('POST /v1/onboarding/reset');
  await signIn(page, member, '/');
  await expect(page.getByText(/Your profile is still live/)).toBeVisible();
  await expect(page.getByText('0%')).toBeHidden();
  await button(page, 'Stop here and keep my profile').click();
  await expect(page.getByRole('link', { name: 'Start matching' })).toBeVisible();
  expect(await member.api('GET /v1/onboarding/state')).toMatchObject({ completed: true });
});
