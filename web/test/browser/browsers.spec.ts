import type { Page } from '@playwright/test';
import { openSection } from './support/editor';
import { like, matchedPair, neighbours, newEmail, newLink } from './support/members';
import { expect, expectAccessible, PHONE, signIn, test } from './support/test';

/** As Chrome does: neighbouring texts are merged and swapped for font elements, and so is what comes later. */
function translateForEver() {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const parents = new Set<HTMLElement>();
    while (walker.nextNode()) parents.add(walker.currentNode.parentElement!);
    for (const parent of parents) {
      if (parent.closest('font, script, style, textarea, option, [translate=no]')) continue;
      for (const text of [...parent.childNodes].filter((node) => node instanceof Text)) {
        if (!text.parentNode) continue;
        while (text.nextSibling instanceof Text) {
          text.appendData(text.nextSibling.data);
          text.nextSibling.remove();
        }
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
      }
    }
  }
  translate();
  setInterval(translate, 30);
}

const translated = (page: Page) => expect(page.locator('main font').first()).toBeAttached();

test('a translated page goes on working, and its words go on changing', async ({ page }) => {
  const [ann, ben] = await neighbours(['Ann', 'Ben', 'Cem']);
  await like(ben, ann);
  await signIn(page, ann);
  await openSection(page, 'In your own words');
  await page.evaluate(translateForEver);

  await page.getByLabel('Bio').pressSequentially('Hello', { delay: 50 });
  await expect(page.getByText('Up to 500 characters. You have used 5.')).toBeVisible();
  await page.getByRole('link', { name: 'Who I want to see' }).click();
  await page.getByLabel('Minimum age').fill('90');
  await expect(page.getByText('No potential matches found')).toBeVisible();
  await page.getByLabel('Minimum age').fill('20');
  await expect(page.getByText('Less than 50 people')).toBeVisible();
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page).toHaveURL('/');
  await translated(page);

  await page.getByRole('link', { name: 'Discover' }).click();
  await expect(page.getByRole('heading', { name: /^Ben, / }).locator('[translate=no]')).toHaveText(
    'Ben',
  );
  await translated(page);
  await page.keyboard.press('ArrowRight');
  await page.getByRole('button', { name: 'Send First Message' }).click();
  for (const text of ['Hallo', 'Wie geht’s?']) {
    await page.getByLabel('Message', { exact: true }).fill(text);
    await page.keyboard.press('Enter');
    await expect
      .poll(() => ben.api('GET /v1/messages'))
      .toMatchObject([{ last_message: { content: text } }]);
  }
  await page.getByRole('link', { name: 'Discover' }).click();
  await expect(page.getByRole('heading', { name: /^Cem, / })).toBeVisible();
  await page.getByRole('link', { name: 'Settings' }).first().click();
  await translated(page);
});

test('with site data blocked, the site says what signing in needs, and spends no link', async ({
  page,
  newBrowser,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get });
  });
  const link = await newLink(newEmail());
  for (const path of ['/', link]) {
    await page.goto(path);
    await expect(page.getByText('Signing in needs cookies and site data.')).toBeVisible();
  }
  const other = await newBrowser();
  await other.goto(link);
  await expect(other.getByRole('button', { name: 'Sign in', exact: true })).toBeVisible();
});

test('each paragraph has its own direction, and a long word stays inside the card', async ({
  newBrowser,
}) => {
  const mixed = 'مرحبا\nHello';
  const { ann, ben, matchId } = await matchedPair({ bio: mixed, interests_json: ['W'.repeat(50)] });
  await ben.api(`POST /v1/messages/${matchId}`, {
    content: `${mixed}\nA longer line makes the bubble wide`,
  });
  const page = await newBrowser({ ...PHONE, viewport: { width: 320, height: 640 } });
  const expectBothDirections = async () => {
    const text = page.locator('p[dir=auto]', { hasText: 'Hello' }).last();
    const [arabic, english] = await text.evaluate((element) => {
      const range = new Range();
      range.selectNodeContents(element);
      return [...range.getClientRects()].filter(({ width }) => width > 0).map(({ left }) => left);
    });
    expect(arabic).toBeGreaterThan(english + 50);
  };
  await signIn(page, ann, `/chat/${matchId}`);
  await expectBothDirections();
  await page.goto(`/profilepreview/match/${matchId}`);
  await expectBothDirections();
  const word = (await page.getByRole('listitem').filter({ hasText: /^WWW/ }).boundingBox())!;
  expect(word.x + word.width).toBeLessThanOrEqual(320);
  expect(word.height).toBeGreaterThan(40);
  await expectAccessible(page);
});
