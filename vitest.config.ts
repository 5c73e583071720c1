import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { swapInVite } from './scripts/local/build/swap-community.ts';
import { sampleCommunity } from './scripts/local/testing/sample-community.ts';

const folder = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const RELEASE_TESTS = '{functions,web,scripts}/test/**/*.release.test.ts';
const testsIn = (...folders: string[]) => ({
  include: folders.map((name) => `${name}/**/*.test.{ts,tsx}`),
  exclude: [RELEASE_TESTS],
});

// `npm test` provides the emulators and their addresses. They and all workers may share two cores.
const onEmulators = { testTimeout: 150_000, hookTimeout: 150_000 };
const setupFiles = ['functions/test/support/setup.ts'];

export default defineConfig({
  plugins: [swapInVite(sampleCommunity)],
  resolve: {
    alias: { '@shared': folder('functions/src/shared'), '@': folder('web/src') },
  },
  test: {
    env: { METADATA_SERVER_DETECTION: 'none' },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          ...testsIn('functions/test/unit', 'web/test/unit', 'scripts/test'),
          testTimeout: 90_000,
          maxWorkers: 2,
        },
      },
      {
        extends: true,
        test: {
          ...onEmulators,
          name: 'rules',
          ...testsIn('functions/test/rules'),
          // These files load rules into the emulator and clear its data.
          maxWorkers: 1,
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        test: {
          ...onEmulators,
          name: 'api',
          ...testsIn('functions/test/api'),
          setupFiles,
          isolate: false,
          // More than there are cores, since a test often waits seconds for one of the emulator's locks.
          maxWorkers: 4,
          sequence: { groupOrder: 2 },
        },
      },
      {
        extends: true,
        test: {
          ...onEmulators,
          name: 'release',
          include: [RELEASE_TESTS],
          setupFiles,
          maxWorkers: 2,
          sequence: { groupOrder: 3 },
        },
      },
      {
        extends: true,
        test: {
          name: 'engines',
          ...testsIn('web/test/engines'),
          testTimeout: 300_000,
          expect: { poll: { timeout: 30_000, interval: 100 } },
          sequence: { groupOrder: 4 },
        },
      },
    ],
  },
});
