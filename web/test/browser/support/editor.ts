import type { Page } from '@playwright/test';

/** Unfolds a section of the editor, and returns it. */
export async function openSection(page: Page, name: string) {
  const section = page.getByRole('region', { name, exact: true });
  await section.getByRole('heading', { name, exact: true }).click();
  return section;
}
