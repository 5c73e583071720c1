import { latestMail, newEmail, newLink } from './support/members';
import { expect, test } from './support/test';

test('past a shared limit the page proves its work by itself, and only then loads the solver', async ({
  page,
}) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  const hasSolver = () => scripts.some((url) => url.includes('prove-work'));
  async function askFor(address: string) {
    await page.getByLabel('Email').fill(address);
    await page.getByRole('button', { name: 'Send magic link' }).click();
  }

  const email = newEmail();
  const alias = email.replace('@', '+x@');
  for (let count = 0; count < 5; count++) await newLink(alias);
  await page.goto('/');
  await askFor(alias);
  await expect(page.getByRole('alert')).toContainText(
    'already emailed you a link that still works',
  );
  expect(hasSolver()).toBe(false);

  await askFor(email);
  await expect(page.getByRole('status')).toContainText(`link to ${email}`);
  expect(hasSolver()).toBe(true);
  expect(await latestMail(email)).toContain('Your sign-in code');
});
