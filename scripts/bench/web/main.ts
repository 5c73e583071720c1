import { readFile } from 'node:fs/promises';
import { type Browser, chromium } from '@playwright/test';
import { community } from '../../../functions/src/shared/community';
import { progress } from '../../local/output';
import { operate, startSuite, type Suite } from '../../local/suite';
import { ensureBrowser } from '../../local/testing/browser';
import { textOption } from '../shared/options';
import { fine, machine, table, whole } from '../shared/report';
import { median } from '../shared/statistics';
import { measureFirstCard } from './first-card';
import { measureLighthouse, measureScripts } from './landing';
import { measureNextCard } from './next-card';
import { photoLikePicture } from './photo';

async function firstCard(browser: Browser, siteUrl: string, photoPath: string | undefined) {
  progress('Opening the feed on a slow network…');
  const photo = await (photoPath ? readFile(photoPath) : photoLikePicture(browser));
  const { first, second } = await measureFirstCard(browser, siteUrl, photo);
  const time = ({ ms, slowestMs }: typeof first) => `${whole(ms)} ms (slowest ${whole(slowestMs)})`;
  const rows = [
    ['First card with its photo, cold', time(first), 'half of release 0.1'],
    ['The card, before its photo', `${whole(first.textMs)} ms`, ''],
    [
      'JavaScript before it, gzipped',
      `${first.scriptKilobytes.toFixed(1)} KB in ${first.scriptFiles} files`,
      'at most 280 KB',
    ],
    ['Its photo', `${fine(first.photoKilobytes)} KB`, 'a third of release 0.1'],
    ['First card on a second visit', time(second), ''],
    ['Scripts fetched again', String(second.scriptsDownloaded), 'none'],
    ['Shell from the service worker', second.shellFromWorker ? 'yes' : 'no', 'yes'],
  ];
  return { rows, figures: { first_visit: first, second_visit: second } };
}

async function landing(browser: Browser, siteUrl: string, debugPort: number) {
  const measured = [];
  for (const language of community.languages) {
    progress(`Measuring the landing page in ${language}…`);
    measured.push({
      language,
      scripts: await measureScripts(browser, siteUrl, language),
      scores: await measureLighthouse(siteUrl, debugPort, language),
    });
  }
  const rows = measured.flatMap(({ language, scripts, scores }) => [
    [
      `${language}: landing page JavaScript, gzipped`,
      `${scripts.kilobytes.toFixed(1)} KB`,
      'at most 165 KB',
    ],
    [
      `${language}: Firebase SDK on the landing page`,
      scripts.loadsFirebase ? 'yes' : 'none',
      'none',
    ],
    ...scores.map(({ category, score, lowest }) => [
      `${language}: Lighthouse ${category}`,
      `${score} (lowest ${lowest})`,
      category === 'performance' ? 'at least 95' : '100',
    ]),
  ]);
  const { scripts, scores } = measured[0]!;
  return { rows, figures: { scripts, scores, languages: measured } };
}

async function nextCard(browser: Browser, { plan, siteUrl }: Suite) {
  progress('Seeding the demo community, then liking…');
  await operate(plan, ['seed-demo']);
  const likes = await measureNextCard(browser, siteUrl);
  const times = likes.map(({ ms }) => Math.round(ms));
  const loaded = likes.filter(({ photoWasLoaded }) => photoWasLoaded).length;
  const rows = [
    ['Like to next card', `${median(times)} ms (slowest ${Math.max(...times)})`, 'within 100 ms'],
    ['Next photo already loaded', `${loaded} of ${likes.length}`, 'all'],
  ];
  return { rows, figures: { next_card_ms: median(times) } };
}

/** With `--site`, only the first card is measured, on a local site that is already running. */
export async function run({ json, args }: { json: boolean; args: string[] }): Promise<void> {
  const [site, photo] = [textOption(args, 'site'), textOption(args, 'photo')];
  const suite = site ? undefined : await startSuite({ name: 'bench-web' });
  // The Emulator UI is off in a benchmark's suite, so its port is free.
  const debugPort = suite?.plan.ports.ui ?? 0;
  const browser = await chromium.launch({
    executablePath: await ensureBrowser(),
    args: [
      `--remote-debugging-port=${debugPort}`,
      '--disable-background-networking',
      '--disable-gpu',
    ],
  });
  try {
    const parts = suite
      ? [
          await landing(browser, suite.siteUrl, debugPort),
          await firstCard(browser, suite.siteUrl, photo),
          await nextCard(browser, suite),
        ]
      : [await firstCard(browser, site!, photo)];
    const rows = parts.flatMap((part) => part.rows);
    console.log(`${machine()}\n\n${table(['', 'Measured', 'Target'], rows)}`);
    if (json) console.log(JSON.stringify(Object.assign({}, ...parts.map((part) => part.figures))));
  } finally {
    await browser.close();
  }
}
