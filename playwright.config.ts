import { defineConfig } from '@playwright/test';
import { community } from './functions/src/shared/community';
import { sampleCommunity } from './scripts/local/testing/sample-community';

// The test suite's site is built with it, and each worker loads this file before any test.
Object.assign(community, sampleCommunity);

const DISABLED_FEATURES = [
  // Each new window would otherwise spend two seconds on loading its address bar's menus.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI',
  // Chromium reads one such list, so this one has to repeat what matters in Playwright's.
  'AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect,PaintHolding',
  'DestroyProfileOnBrowserClose,ThirdPartyStoragePartitioning,HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,OptimizationHints',
  'NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch',
];

const ARGS = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  `--disable-features=${DISABLED_FEATURES.join()}`,
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-gpu',
  '--no-first-run',
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
];
const launching = (executablePath?: string) => ({ launchOptions: { executablePath, args: ARGS } });

const RELEASE_SPECS = '**/*.release.spec.ts';
/** The headless shell is Chromium without its windows, and costs much less. It has no push or passkeys. */
const NEEDS_FULL_CHROMIUM = /@full-chromium/;

// `npm test -- browser` provides the site, the browser, and an output folder for each run.
export default defineConfig({
  testDir: 'web/test/browser',
  testMatch: '**/*.spec.ts',
  outputDir: '.local/runs/browser',
  globalTeardown: './web/test/browser/support/check-indexes.ts',
  fullyParallel: true,
  workers: 3,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  // The browsers may share two cores with the emulators.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: process.env.SITE_URL,
    actionTimeout: 30_000,
    navigationTimeout: 60_000,
    screenshot: 'only-on-failure',
    // Drawing animations without a GPU is costly. The journeys turn them back on.
    contextOptions: { reducedMotion: 'reduce' },
  },
  projects: [
    {
      name: 'shell',
      testIgnore: RELEASE_SPECS,
      grepInvert: NEEDS_FULL_CHROMIUM,
      use: launching(process.env.HEADLESS_SHELL_PATH),
    },
    {
      name: 'full',
      testIgnore: RELEASE_SPECS,
      grep: NEEDS_FULL_CHROMIUM,
      use: launching(process.env.CHROMIUM_PATH),
    },
    { name: 'release', testMatch: RELEASE_SPECS, use: launching(process.env.HEADLESS_SHELL_PATH) },
  ],
});
