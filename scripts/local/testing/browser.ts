import { existsSync } from 'node:fs';
import { CommandError } from '../output';
import { findProgram, run, tool } from '../processes/run';

const SHELL = 'chromium-headless-shell';

const onPath = () => findProgram('chromium', 'chromium-browser', 'google-chrome');

async function fromPlaywright(): Promise<string | undefined> {
  const path = (await import('@playwright/test')).chromium.executablePath();
  return existsSync(path) ? path : undefined;
}

async function installFromDebian(...packages: string[]): Promise<void> {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return;
  console.log(`Installing ${packages.join(', ')} with apt-get…`);
  const options = { quiet: true, env: { DEBIAN_FRONTEND: 'noninteractive' } };
  await run(['apt-get', 'update'], options);
  await run(['apt-get', 'install', '-y', '--no-install-recommends', ...packages], options);
}

async function download(): Promise<string | undefined> {
  if (process.env.EARNEST_OFFLINE) return undefined;
  console.log('Downloading Chromium with Playwright…');
  await run([...tool('playwright'), 'install', '--no-shell', 'chromium'], { quiet: true });
  return fromPlaywright();
}

/** The path of a Chromium, which is installed if there is none. */
export async function ensureBrowser(): Promise<string> {
  const path =
    process.env.CHROMIUM_PATH ??
    onPath() ??
    (await fromPlaywright()) ??
    (await installFromDebian('chromium', SHELL).then(onPath)) ??
    (await download());
  if (path && existsSync(path)) return path;
  throw new CommandError(
    'The browser tests need Chromium: install it so that `chromium` is on PATH, or set CHROMIUM_PATH to a Chrome or Chromium program.',
  );
}

/** Where the tests find Chromium and its headless shell. Without a shell, Chromium runs them all. */
export async function browserEnv() {
  const CHROMIUM_PATH = await ensureBrowser();
  if (process.env.CHROMIUM_PATH) return { CHROMIUM_PATH, HEADLESS_SHELL_PATH: CHROMIUM_PATH };
  if (!findProgram(SHELL)) await installFromDebian(SHELL);
  return { CHROMIUM_PATH, HEADLESS_SHELL_PATH: findProgram(SHELL) ?? CHROMIUM_PATH };
}

/** Debian's package for each program. WebKitGTK needs a display, which Xvfb stands in for. */
const ENGINES = {
  WebKitWebDriver: 'webkit2gtk-driver',
  'firefox-esr': 'firefox-esr',
  Xvfb: 'xvfb',
};

export async function ensureEngines(): Promise<void> {
  const missing = () =>
    Object.entries(ENGINES).flatMap(([program, name]) => (findProgram(program) ? [] : name));
  if (missing().length > 0) await installFromDebian(...missing());
  if (missing().length > 0)
    throw new CommandError(`The engines tests need Debian's ${missing().join(', ')}.`);
}
