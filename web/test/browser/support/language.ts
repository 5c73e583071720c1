import { expect, type Page, test } from '@playwright/test';
import { readCatalogue } from '../../../../functions/src/platform/language/catalogues';
import { inLanguage } from '../../../../functions/src/platform/language/in-language';
import { englishOf } from '../../../../functions/src/shared/i18n/message-ids';
import { t } from '../../../../functions/src/shared/i18n/translate';
import { expectAccessible } from './accessible';
import { findCutOff } from './reflow';

/** A message as a page in this language shows it. */
export const wordsIn = (language) => (message: string, values?) =>
  inLanguage(language, () => t(message, values));

function readTexts(): string[] {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const { parentElement, textContent } = walker.currentNode;
    if (!parentElement.closest('script, style, body [lang=en]')) texts.push(textContent);
  }
  for (const name of ['aria-label', 'aria-valuetext', 'alt', 'title', 'placeholder']) {
    texts.push(
      ...[...document.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name)),
    );
  }
  return [document.title, ...texts].map((text) => text.trim());
}

/** Words that run over the end of a line, as a long one does in a narrow box. Addresses may. */
function findBrokenWords(): string[] {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const broken = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (/@|:\/\//.test(node.textContent) || node.parentElement.clientWidth === 1) continue;
    for (const { 0: word, index } of node.textContent.matchAll(/(?<![\p{L}\u00ad])\p{L}{4,}/gu)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

/** The screen as it stands fits, passes axe, and shows no message in English or in its raw form. */
export async function expectTranslated(page: Page, language, name: string) {
  await expect(page.getByText(wordsIn(language)('Loading…'), { exact: true })).toHaveCount(0);
  await expect(page.locator('html')).toHaveAttribute('lang', language);
  const entries = readCatalogue(language);
  const translations = new Set(entries.map(({ translation }) => translation));
  const english = new Set(
    entries.map(({ message }) => englishOf(message)).filter((text) => !translations.has(text)),
  );
  const texts = await page.evaluate(readTexts);
  expect
    .soft(
      texts.filter((text) => english.has(text) || /[{}]|[a-z]\|/.test(text)),
      `English in ${name}`,
    )
    .toEqual([]);
  expect.soft(await page.evaluate(findCutOff), name).toEqual([]);
  expect.soft(await page.evaluate(findBrokenWords), `Broken words in ${name}`).toEqual([]);
  // For a translator to look through.
  await page.screenshot({
    path: test.info().outputPath(`${name}.png`),
    fullPage: (await page.getByRole('dialog').count()) === 0,
    animations: 'disabled',
  });
  await expectAccessible(page);
}
