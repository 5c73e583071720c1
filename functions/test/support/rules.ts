import { readFileSync } from 'node:fs';
import { initializeTestEnvironment } from '@firebase/rules-unit-testing';
import { setLogLevel } from 'firebase/firestore';
import { afterAll } from 'vitest';

/** The real rules in a project of their own, so that no other test's data or rules are touched. */
export async function loadRules(name: string) {
  setLogLevel('silent');
  const environment = await initializeTestEnvironment({
    projectId: `demo-${name}-${Date.now()}`,
    firestore: { rules: readFileSync('firestore.rules', 'utf8') },
  });
  afterAll(() => environment.cleanup());
  return environment;
}
