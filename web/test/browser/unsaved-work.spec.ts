import { readFileSync } from 'node:fs';
import type { Page, Route } from '@playwright/test';
import { quarters, smallPhoto, uploadForm } from '../../../functions/test/support/images';
import { button } from './support/chat';
import { openSection } from './support/editor';
import { matchedPair, neighbours, newAccount, newMember, newStaff } from './support/members';
import { expect, expectAccessible, PHONE, signIn, test } from './support/test';

const question = (page: Page) => page.getByRole('dialog', { name: 'Leave without saving?' });
const tiles = (page: Page) =>
  page.getByRole('list', { name: 'Your photos and videos' }).getByRole('listitem');
const holdNext = (page: Page, url: string) =>
  new Promise<Route>((resolve) => void page.route(url, resolve, { times: 1 }));

async function keepEditing(page: Page) {
  await question(page).getByRole('button', { name: 'Keep editing' }).click();
  await expect(question(page)).toBeHidden();
}

/** Reloads whatever the browser asks, and says whether it did ask. */
async function asksOnReload(page: Page) {
  let asked = false;
  const accept = (dialog) => {
    asked = dialog.type() === 'beforeunload';
    void dialog.accept();
  };
  page.on('dialog', accept);
  await page.reload();
  page.off('dialog', accept);
  return asked;
}

test('a caption, an upload, a switch and a hidden word are not lost by leaving', async ({
  page,
}) => {
  const member = await newMember();
  await signIn(page, member, '/');
  await page.getByRole('link', { name: 'Profile', exact: true }).first().click();
  await page.getByRole('button', { name: /^Add a caption/ }).click();
  const caption = page.getByRole('textbox', { name: 'Caption' });
  await caption.fill('Lisbon');
  await page.reload();
  await expect(caption).toHaveValue('Lisbon');
  await caption.fill('Lisbon, in May');
  await page.keyboard.press('Escape');
  await keepEditing(page);
  await page.evaluate(() => history.back());
  await page.getByRole('heading', { name: 'Welcome, Ann' }).waitFor();
  expect(await member.api('GET /v1/media/me')).toMatchObject([{ caption: 'Lisbon, in May' }]);

  await page.getByRole('link', { name: 'Profile', exact: true }).first().click();
  const held = holdNext(page, '**/v1/media/upload*');
  await page
    .getByLabel('Add photos or videos')
    .setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer: smallPhoto });
  const upload = await held;
  // The upload goes on behind other screens, so a link does not ask.
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page).toHaveURL('/settings');
  await upload.abort();
  await expect(page.getByRole('alert')).toContainText('a.jpg: Upload failed.');
  const retried = holdNext(page, '**/v1/media/upload*');
  await button(page, 'Try again').click();
  await retried;
  expect(await asksOnReload(page)).toBe(true);

  const saving = new Promise<Route>((resolve) => {
    void page.route('**/v1/account/settings', (route) =>
      route.request().method() === 'PUT' ? resolve(route) : route.continue(),
    );
  });
  await page.getByRole('switch', { name: /^Pause/ }).click();
  await page.getByRole('link', { name: 'Home', exact: true }).first().click();
  await (await saving).abort();
  await keepEditing(page);
  await page.unroute('**/v1/account/settings');
  await page.getByRole('switch', { name: /^Pause/ }).click();

  await page.getByLabel('Words, phrases or emoji to hide').fill('crypto');
  await page.getByRole('button', { name: 'Sign out', exact: true }).click();
  await keepEditing(page);
  await button(page, 'Add').click();
  await expect(page.getByLabel('Words, phrases or emoji to hide')).toHaveValue('');
  expect(await asksOnReload(page)).toBe(false);
});

test('a save that hangs says so, and lets the member leave', async ({ page }) => {
  await signIn(page, await newMember());
  await page.route('**/v1/profiles/me', (route) =>
    route.request().method() === 'PUT' ? undefined : route.continue(),
  );
  await openSection(page, 'In your own words');
  await page.getByLabel('Bio').fill('I keep bees.');
  await page.getByRole('link', { name: 'Home', exact: true }).first().click();
  const waiting = page.getByRole('dialog', { name: 'Saving your changes…' });
  await waiting.waitFor();
  await expectAccessible(page);
  await waiting.getByRole('button', { name: 'Leave anyway' }).click();
  await expect(page).toHaveURL('/');
});

test('a comment is not lost to a tap outside, nor a like to a failure on another page', async ({
  newBrowser,
}) => {
  const [ann, ben] = await neighbours(['Ann', 'Ben']);
  const page = await newBrowser(PHONE);
  await signIn(page, ben, '/');
  const open = (name: string) => page.getByRole('link', { name, exact: true }).tap();
  await open('Discover');
  let held = holdNext(page, '**/like?*');
  await button(page, 'Like').tap();
  await open('Home');
  await (await held).abort();
  const failure = page.getByRole('alert').filter({ hasText: /Your like for.*Ann.*not be sent/ });
  await failure.getByRole('button', { name: 'Dismiss' }).tap();

  await open('Discover');
  await page.getByRole('button', { name: 'Like photo 1' }).tap();
  await page.getByLabel('Add a comment').fill('Four colours?');
  await page.touchscreen.tap(4, 4);
  await keepEditing(page);
  await page.evaluate(() => history.back());
  await keepEditing(page);
  await expect(page).toHaveURL('/feed');

  held = holdNext(page, '**/like');
  await button(page, 'Send like').tap();
  const request = await held;
  // The request can leave before the page has drawn that it is on its way.
  await button(page, 'Sending…').waitFor();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await request.abort();
  await expect(failure).toContainText('Four colours?');
  await expectAccessible(page);
  await open('Discover');
  await page.getByRole('heading', { name: /^Ann, / }).waitFor();
  await failure.getByRole('button', { name: 'Try again' }).tap();
  await expect(page.getByRole('heading', { name: "You're all caught up" })).toBeVisible();
  expect((await ann.api('GET /v1/matches/liked')).items).toMatchObject([
    { id: ben.id, like_note: { comment: 'Four colours?' } },
  ]);
});

test('a typed reason outlasts Escape, and a colleague who passes the case up', async ({ page }) => {
  const [[ann, ben], moderator, colleague] = await Promise.all([
    neighbours(['Ann', 'Ben']),
    newStaff('moderator'),
    newStaff('moderator'),
  ]);
  await ann.api('POST /v1/reports', { user_id: ben.id, type: 'profile', reason: 'Rude' });
  await signIn(page, moderator, `/moderation?case=${ben.id}`);
  const dialog = page.getByRole('dialog', { name: /^Case/ });
  await dialog.getByRole('radio', { name: 'Warn' }).check();
  await dialog.getByLabel('Reason').fill('Be kind');
  // A browser would close the dialog by itself at the second Escape in a row.
  for (const isAsking of [true, false, true, false, true, false]) {
    await page.keyboard.press('Escape');
    await expect(question(page)).toBeVisible({ visible: isAsking });
  }
  await expect(dialog.getByLabel('Reason')).toHaveValue('Be kind');

  await colleague.api(`POST /v1/admin/cases/${ben.id}/escalate`, { text: 'Not for us' });
  await expect(dialog).toContainText(/Escalated.*Be kind/);
  await dialog.getByRole('button', { name: 'Close' }).click();
  await button(page, 'Discard changes').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('an answer to an appeal is kept when a colleague has denied it first', async ({ page }) => {
  const [ben, moderator, colleague] = await Promise.all([
    newMember(),
    newStaff('moderator'),
    newStaff('moderator'),
  ]);
  const { sanction } = await colleague.api(`POST /v1/admin/users/${ben.id}/sanction`, {
    kind: 'warning',
    reason: 'Rude',
  });
  await ben.api('POST /v1/mod/appeal', { sanction_id: sanction.id, message: 'I was not' });
  await signIn(page, moderator, `/moderation?member=${ben.id}`);
  await page.getByLabel('Answer to the member').fill('You were');
  await colleague.api(`POST /v1/admin/bans/${sanction.id}/resolve`, { action: 'deny' });
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Deny' }).click();
  await expect(dialog.getByRole('alert')).toContainText('already been decided');
  await expect(dialog).toContainText(/Appeal denied.*You were/);
});

test('a visitor is asked before leaving a notice that they have begun', async ({ page }) => {
  await page.goto('/notice');
  await page.getByLabel('Why is it illegal').fill('That is my photo');
  await page.getByRole('link', { name: 'Terms' }).click();
  await button(page, 'Discard changes').click();
  await expect(page).toHaveURL('/terms');
});

/** As an iPhone does, sends no file that is straight from the picker. The nth request loses any file. */
async function loseFiles(page: Page, url: string, nth: number) {
  await page.addInitScript(() => {
    const picked = new WeakSet<Blob>();
    const note = ({ target }) => [...(target.files ?? [])].forEach((file) => picked.add(file));
    addEventListener('change', note, { capture: true });
    FormData.prototype.set = function (name, value, ...rest) {
      if (!picked.has(value)) this.append(name, value, ...rest);
    };
  });
  let requests = 0;
  await page.route(url, (route) => route.continue(++requests === nth ? { postData: '\r\n' } : {}));
}

test('a chat’s photo that arrives empty is sent again', async ({ page }) => {
  const { ann, ben, matchId } = await matchedPair();
  await ben.api(`PUT /v1/messages/${matchId}/settings`, { allow_photos: true });
  await loseFiles(page, '**/attachments', 1);
  await signIn(page, ann, `/chat/${matchId}`);
  await button(page, 'Date or photo').click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer: smallPhoto });
  const stored = page.waitForResponse(
    (reply) => reply.url().endsWith('/attachments') && reply.ok(),
  );
  await page.getByRole('dialog').getByRole('button', { name: 'Send', exact: true }).click();
  await stored;
});

test('files keep the order chosen, and one that arrives empty can be tried again', async ({
  page,
}) => {
  const member = await newAccount();
  const widths = [81, 82, 83, 84];
  const photos = await Promise.all(
    widths.map(async (width) => ({
      name: `${width}.png`,
      mimeType: 'image/png',
      buffer: await quarters(width * 2, 40)
        .png()
        .toBuffer(),
    })),
  );
  await loseFiles(page, '**/v1/media/upload*', 2);
  await signIn(page, member, '/profile#photos');
  await page.getByLabel('Add photos or videos').setInputFiles(photos);
  await expect(tiles(page)).toHaveCount(3, { timeout: 40_000 });
  await expect(page.getByRole('alert')).toContainText('82.png: Upload failed.');
  await button(page, 'Try again').click();
  await expect(tiles(page)).toHaveCount(4);
  expect(await member.api('GET /v1/media/me')).toMatchObject(
    widths.map((width, index) => ({ width: width * 2, primary: index === 0 })),
  );
});

test('a photo that was deleted elsewhere leaves the list, and no move button is dead', async ({
  page,
}) => {
  const member = await newMember();
  const upload = (file: Buffer) => member.api('POST /v1/media/upload', uploadForm(file));
  await upload(readFileSync('functions/test/fixtures/hevc.mp4'));
  const [third, second] = [await upload(smallPhoto), await upload(smallPhoto)];
  await signIn(page, member);
  await expect(tiles(page)).toHaveCount(4);
  const changed = page.getByText('Your photos and videos were changed in another tab');

  await member.api(`DELETE /v1/media/${second.id}`);
  await button(page, 'Move photo 2 later').click();
  await expect.soft(changed).toBeVisible();
  await expect(tiles(page)).toHaveCount(3);

  await member.api(`DELETE /v1/media/${third.id}`);
  await button(page, 'Delete photo 2').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(tiles(page)).toHaveCount(2);
  await expect(changed).toBeVisible();
  await expect(button(page, 'Move photo 1 later')).toBeDisabled();
  await expect(button(page, 'Move video 2 earlier')).toBeDisabled();
});
