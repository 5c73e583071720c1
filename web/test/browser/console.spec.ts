import { button } from './support/chat';
import { consoleNav, openSection, sectionLink } from './support/console';
import { neighbours, newMember, newStaff } from './support/members';
import { expect, expectAccessible, PHONE, signIn, test } from './support/test';

test('Back closes a case and Forward reopens it, and neither loses a typed reason', async ({
  page,
}) => {
  const [[ann, ben, cal], moderator, colleague] = await Promise.all([
    neighbours(['Ann', 'Ben', 'Cal']),
    newStaff('moderator'),
    newStaff('moderator'),
  ]);
  const report = { type: 'profile', category: 'sexual', reason: 'Rude' };
  const flag = await ann.api('POST /v1/reports', { ...report, user_id: ben.id });
  await ann.api('POST /v1/reports', { ...report, user_id: cal.id });
  await signIn(page, moderator, '/moderation');
  await expect(sectionLink(page, 'Cases')).toContainText('waiting');
  await expect(sectionLink(page, 'Users')).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole('link', { name: /cases to decide/ }).click();
  await page.getByLabel('Category').selectOption('sexual');
  const list = '/moderation/cases?category=sexual';
  await expect(page).toHaveURL(list);

  const bens = page.getByRole('dialog', { name: /^Case: .Ben.$/ });
  const row = page.getByRole('list', { name: 'Cases' }).getByRole('button', { name: ben.email });
  await row.click();
  await bens.waitFor();
  await page.goBack();
  await expect(row).toBeFocused();
  await page.goForward();
  await bens.waitFor();
  await page.reload();
  await bens.getByRole('radio', { name: 'Warn' }).check();
  await bens.getByLabel('Reason').fill('Be kind');
  await page.evaluate(() => history.back());
  await button(page, 'Keep editing').click();
  await expect(page).toHaveURL(`${list}&case=${ben.id}`);
  await expect(bens.getByLabel('Reason')).toHaveValue('Be kind');
  const escalation = page.getByRole('dialog', { name: 'Escalate this case to an admin?' });
  await button(page, 'Escalate to an admin').click();
  await escalation.waitFor();
  await page.evaluate(() => history.back());
  await expect(escalation).toHaveCount(0);
  await expect(page).toHaveURL(`${list}&case=${ben.id}`);
  await expect(bens.getByLabel('Reason')).toHaveValue('Be kind');

  await colleague.api(`POST /v1/admin/flags/${flag.id}`, { action: 'dismiss' });
  await expect(bens).toContainText(/A colleague has just decided this.*Be kind/);
  await button(page, 'Next case').click();
  await button(page, 'Discard changes').click();
  await expect(bens).toHaveCount(0);
  // However many cases were opened, one step closes them and the next leaves the section.
  await button(page, 'Close').click();
  await expect(page).toHaveURL(list);
  await page.goBack();
  await expect(page).toHaveURL('/moderation');

  await page.goto(`/moderation/cases?case=${ben.id}`);
  await expect(bens).toContainText('This case has already been decided');
  await button(page, 'Close').click();
  await expect(page).toHaveURL('/moderation/cases');
});

test('on a phone, Today owns up to a failure, and an admin is offered nothing against a peer', async ({
  newBrowser,
}) => {
  const [page, admin, superadmin, peer] = await Promise.all([
    newBrowser(PHONE),
    newStaff('admin'),
    newStaff('superadmin'),
    newStaff('admin').then((account) => newMember({}, account)),
  ]);
  const { sanction } = await superadmin.api(`POST /v1/admin/users/${peer.id}/sanction`, {
    kind: 'warning',
    reason: 'Rude',
  });
  await peer.api('POST /v1/mod/appeal', { sanction_id: sanction.id, message: 'I was not' });
  await page.route('**/v1/admin/attention', (route) => route.abort());
  await signIn(page, admin, '/moderation');
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await expect(page).toHaveURL('/admin');
  await expect(page.getByText('Nothing is waiting')).toHaveCount(0);
  await page.unroute('**/v1/admin/attention');
  await button(page, 'Try again').tap();
  await expect(page.getByRole('alert')).toHaveCount(0);

  const row = page.getByRole('row').filter({ hasText: peer.email });
  await openSection(page, 'Appeals');
  await expect(page).toHaveTitle(/^Appeals/);
  await expect(row).toContainText('For someone with a higher role');
  await expect(row.getByRole('button', { name: 'Accept' })).toHaveCount(0);

  await consoleNav(page)
    .getByRole('button', { name: /^Sections/ })
    .tap();
  await expectAccessible(page);
  await openSection(page, 'Users');
  await page.getByLabel('Email').fill(peer.email);
  await expect(page.getByText(/Total 1$/)).toBeVisible();
  await expect(row.getByRole('button', { disabled: true })).toHaveCount(4);
  await expect(row.locator('button:enabled, input')).toHaveCount(0);
  await expect(page.getByRole('option', { name: peer.email })).toHaveCount(0);
});
