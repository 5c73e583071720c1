import { readdirSync } from 'node:fs';
import { getApps } from 'firebase-admin/app';
import { expect, test } from 'vitest';

const NEEDS_NO_DATABASE = ['outcomes', 'shared'];

// Firebase takes the emulator's address when it is loaded, and without one it would look for a real project.
test('no benchmark loads Firebase before it has started the emulators', async () => {
  const names = readdirSync('scripts/bench').filter((name) => !NEEDS_NO_DATABASE.includes(name));
  expect(names).toContain('cost');
  for (const name of names) {
    await import(`../../../scripts/bench/${name}/main.ts`);
    expect(getApps(), name).toHaveLength(0);
  }
});
