import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';

/** Lets the typing marker pass before Enter, and the read receipt before the next message. */
const PAUSE_MS = 400;
const GIVE_UP_MS = 30_000;

// Text, because tsx adds helpers to a function's source that the page does not have. Both times
// are taken inside the pages, on the machine's one clock, so Playwright's own delays are left out.
const WATCH_ENTER = `window.pressed = new Promise((resolve) =>
  addEventListener('keydown', (event) => resolve(Date.now() - (performance.now() - event.timeStamp)), { capture: true, once: true })
); 0`;

const watchFor = (text: string) => `window.shown = new Promise((resolve, reject) => {
  const log = document.querySelector('[role=log]');
  const observer = new MutationObserver(() => {
    if (!log.textContent.includes(${JSON.stringify(text)})) return;
    observer.disconnect();
    requestAnimationFrame(() => resolve(Date.now()));
  });
  observer.observe(log, { childList: true, characterData: true, subtree: true });
  setTimeout(() => reject(new Error('A message never arrived.')), ${GIVE_UP_MS});
}); 0`;

/** Milliseconds from Enter in one page to the first frame of the other that has the text. */
export async function timeMessage(sender: Page, partner: Page, text: string): Promise<number> {
  await sender.getByRole('textbox', { name: 'Message', exact: true }).fill(text);
  await Promise.all([sender.evaluate(WATCH_ENTER), partner.evaluate(watchFor(text))]);
  await sleep(PAUSE_MS);
  const [, pressed, shown] = await Promise.all([
    sender.keyboard.press('Enter'),
    sender.evaluate<number>('window.pressed'),
    partner.evaluate<number>('window.shown'),
  ]);
  await sleep(PAUSE_MS);
  return shown - pressed;
}
