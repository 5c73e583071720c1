import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type { AxeResults } from 'axe-core';
import { expectReflow } from './reflow';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
// Naming the elements that pass is what takes the time, so that is left out.
const violations = (options = {}) =>
  `axe.run(${JSON.stringify({ ...options, resultTypes: ['violations'] })}).then((found) => found.violations)`;
// Dark mode changes nothing but colours.
const CHECKS = {
  dark: violations({ runOnly: ['color-contrast', 'link-in-text-block'] }),
  light: violations(),
};

const STAFF_PAGES = /\/(admin|moderation|api-health)\b/;

/** Runs axe on the page as it stands, in light mode and in dark, and tries large text on a member's screen. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  for (const colorScheme of ['dark', 'light'] as const) {
    // Without motion, no colour is measured half way through a fade.
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const results = await page.evaluate<AxeResults['violations']>(CHECKS[colorScheme]);
    const found = results.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
    );
    expect(found, `${page.url()} in ${colorScheme} mode`).toEqual([]);
  }
  if (!STAFF_PAGES.test(page.url())) await expectReflow(page);
}
