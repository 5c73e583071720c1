import { chromium } from '@playwright/test';
import playwrightConfig from '../../../playwright.config';
import { onExit } from '../../local/command';
import { progress } from '../../local/output';
import { type Plan, siteUrl } from '../../local/plan';
import { startSuite } from '../../local/suite';
import { ensureBrowser } from '../../local/testing/browser';
import { numberOption } from '../shared/options';
import { machine } from '../shared/report';
import { installBaseline } from './baseline';
import { openChat } from './members';
import { ALLOWED_RATIO, compare, latencyTable } from './report';
import { timeMessage } from './stopwatch';

const WARM_UP = 20;

/** A browser process of its own, with one page for the chat and one for the baseline. */
async function launchBrowser() {
  const browser = await chromium.launch({
    ...playwrightConfig.use?.launchOptions,
    executablePath: await ensureBrowser(),
  });
  onExit(() => browser.close());
  return { chat: await browser.newPage(), bare: await browser.newPage() };
}

async function measure(plan: Plan, messages: number) {
  const bareUrl = await installBaseline(plan);
  const [sender, partner] = [await launchBrowser(), await launchBrowser()];
  await Promise.all([sender.bare.goto(bareUrl), partner.bare.goto(`${bareUrl}&listen`)]);
  await openChat(siteUrl(plan), sender.chat, partner.chat);

  progress(
    `Sending ${WARM_UP} messages to warm up and ${messages} to measure, each way of sending…`,
  );
  const times = { chat: [] as number[], bare: [] as number[] };
  // In turns, so that whatever else the machine does falls on both alike.
  for (let round = -WARM_UP; round < messages; round++) {
    for (const kind of ['chat', 'bare'] as const) {
      const ms = await timeMessage(
        sender[kind],
        partner[kind],
        `Line ${round + WARM_UP} of our chat.`,
      );
      if (round >= 0) times[kind].push(ms);
    }
  }
  return compare(times.chat, times.bare);
}

export async function run({ json, args }: { json: boolean; args: string[] }): Promise<void> {
  const messages = numberOption(args, 'messages', 100, 20);
  const figures = await measure((await startSuite({ name: 'bench-chat' })).plan, messages);

  console.log(`${machine()}\n\n${latencyTable(figures)}\n`);
  console.log(
    `${messages} messages each. The run fails if either ratio is above ${ALLOWED_RATIO}.`,
  );
  if (Math.max(figures.median.ratio, figures.p95.ratio) > ALLOWED_RATIO) process.exitCode = 1;
  if (json) console.log(JSON.stringify(figures));
}
