import { button } from './support/chat';
import { latestMail, newEmail, newMember } from './support/members';
import { expect, expectAccessible, PHONE, signIn, test } from './support/test';

const linkTo = async (email: string) => /http\S+/.exec((await latestMail(email))!)![0];

test('a member moves to a new address, and the old one takes the account back', async ({
  page: other,
  newBrowser,
}) => {
  const [ann, email] = [await newMember(), newEmail()];
  const page = await newBrowser(PHONE);
  await signIn(page, ann, '/address');
  await expect(page.getByRole('main')).toContainText(`You sign in with ${ann.email}`);
  await expect(page.getByRole('main')).not.toContainText('has changed');
  await page.getByRole('link', { name: 'Open settings' }).tap();
  await button(page, 'Change your email address').tap();
  const field = page.getByLabel('New email address');
  await field.fill('half@');
  await button(page, 'Send the link').tap();
  await expect(field).toHaveAccessibleDescription(/Enter a valid email address/);
  await expect(field).toHaveValue('half@');
  await field.fill(email);
  await button(page, 'Send the link').tap();
  await expect(page.getByRole('dialog')).toContainText(`We sent an email to ${email}`);

  const link = await linkTo(email);
  await page.goto(link);
  await button(page, 'Confirm this address').tap();
  await expect(page.getByRole('main')).toContainText(`You now sign in with ${email}`);
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByRole('main')).toContainText(`You sign in with ${email}`);
  await other.goto(link);
  await expect(other.getByRole('alert')).toHaveText('This link has expired or was already used.');
  await expect(other.getByRole('main')).not.toContainText('could not change');

  await expect.poll(() => latestMail(ann.email)).toContain('Undo the change');
  await other.goto(await linkTo(ann.email));
  await button(other, 'Undo the change').click();
  await expect(other.getByRole('main')).toContainText(`You now sign in with ${ann.email}`);
  await expect(button(page, 'Send magic link')).toBeVisible();
});
