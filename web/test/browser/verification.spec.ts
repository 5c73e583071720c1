import type { Page } from '@playwright/test';
import { smallPhoto } from '../../../functions/test/support/images';
import { button, log } from './support/chat';
import { matchedPair, newStaff } from './support/members';
import { expect, expectAccessible, PHONE, signIn, test } from './support/test';

async function sendSelfie(page: Page) {
  const dialog = page.getByRole('dialog', { name: 'Verification' });
  await dialog.getByRole('button', { name: 'Get verified' }).click();
  await dialog
    .getByLabel('Send a selfie')
    .setInputFiles({ name: 'selfie.jpg', mimeType: 'image/jpeg', buffer: smallPhoto });
  await expect(dialog.getByText('Your selfie is waiting for a moderator.')).toBeVisible();
  await dialog.getByRole('button', { name: 'Close' }).click();
}

test('verification is offered on Home until turned down, and a match can ask for it', async ({
  page,
  newBrowser,
}) => {
  const [{ ann, ben, matchId }, moderator] = await Promise.all([
    matchedPair(),
    newStaff('moderator'),
  ]);
  const bens = await newBrowser(PHONE);
  await Promise.all([signIn(page, ann, `/chat/${matchId}`), signIn(bens, ben, '/')]);
  await button(bens, 'No thanks').click();
  await expect(button(bens, 'Get verified')).toBeHidden();
  await expect
    .poll(() => ben.api('GET /v1/account/settings'))
    .toMatchObject({ offer_verification: false });

  await button(page, 'Safety options').click();
  await button(page, 'Ask them to verify').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Send' }).click();
  await expect(log(page).getByText('Would you mind verifying your profile?')).toBeVisible();
  await expect(button(page, 'Ask them to verify')).toBeHidden();

  await bens.goto(`/chat/${matchId}`);
  await button(bens, 'Get verified').click();
  await sendSelfie(bens);
  await moderator.api(`POST /v1/admin/verifications/${ben.id}`, { action: 'approve' });
  await expect(page.getByText('They are now verified')).toBeVisible();
});

test('a held member is asked for a selfie, and their ban for a scam warns whoever wrote to them', async ({
  page,
  newBrowser,
}) => {
  const [{ ann, ben, matchId }, moderator] = await Promise.all([
    matchedPair(),
    newStaff('moderator'),
  ]);
  await ann.api(`POST /v1/messages/${matchId}`, { content: 'Hello' });
  await ann.api('POST /v1/reports', { user_id: ben.id, type: 'profile', reason: 'Odd' });
  await moderator.api(`POST /v1/admin/users/${ben.id}/hold`);
  const [anns, bens] = [await newBrowser(), await newBrowser()];
  await Promise.all([
    signIn(page, moderator, `/moderation?case=${ben.id}`),
    signIn(anns, ann, `/chat/${matchId}`),
    signIn(bens, ben, '/'),
  ]);
  await button(page, 'Ask for a selfie').click();
  await button(bens, 'Send a selfie').click();
  await sendSelfie(bens);
  await page.reload();
  const bensCase = page.getByRole('dialog', { name: /^Case/ });
  await bensCase.getByRole('button', { name: 'Compare' }).click();
  await expect(page.getByRole('img', { name: 'The selfie' })).toBeVisible();
  await page.getByLabel('Reason, if you reject it').fill('Someone else');
  await button(page, 'Reject').click();
  await expect(bensCase.getByText('Their last selfie was rejected.')).toBeVisible();

  await bensCase.getByText('Ban', { exact: true }).click();
  await bensCase.getByLabel('Reason', { exact: true }).fill('You asked for money.');
  await bensCase.getByLabel('Category').selectOption('scam');
  await expect(bensCase.getByText('Everyone who has written to them will be warned')).toBeVisible();
  await bensCase.getByRole('button', { name: /^Decide/ }).click();

  await button(anns, 'What to do').click();
  await expect(anns.getByRole('dialog')).toContainText(/Ben.*call your bank/);
  await expectAccessible(anns);
  await button(anns, 'I understand').click();
  const inChat = anns.getByRole('region', { name: 'Chat' }).getByText('Fraud warning');
  await expect(inChat).toBeVisible();
  await moderator.api(`POST /v1/admin/users/${ben.id}/unban`);
  await expect(inChat).toBeHidden();
});
