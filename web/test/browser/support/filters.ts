import type { Locator, Page } from '@playwright/test';

/** Opens a dealbreaker if need be, and turns these of its answers on or off. */
export async function toggleAnswers(scope: Page | Locator, question: string, ...answers: string[]) {
  const group = scope.getByRole('group', { name: `${question}: answers you accept` });
  const summary = scope.locator('summary', { hasText: question });
  await summary.waitFor();
  if (!(await group.isVisible())) await summary.click();
  for (const name of answers) await group.getByRole('checkbox', { name, exact: true }).click();
}
