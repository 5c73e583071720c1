import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { db } from '../../../src/platform/firebase';
import {
  declaredCollections,
  declaredFolders,
  storedFolders,
  undeclaredStores,
} from '../../support/undeclared';
import { onboard } from '../../support/members';

/** They exist only on the emulators. */
const LOCAL = ['outbox', 'pushOutbox'];

// Another test holds that page equal to what a whole community stores.
test('each collection in docs/developers/stored-format.md has exactly one declaration', () => {
  const rows = readFileSync('docs/developers/stored-format.md', 'utf8').matchAll(
    /^\| `(\w+)\/[^/`]+(\/\w+)?/gm,
  );
  const documented = [...rows].map(([, parent, child = '']) => parent + child);
  expect(declaredCollections.toSorted()).toEqual([...documented, ...LOCAL].sort());
});

// Every API test file ends with this check, on whatever it has stored.
test('a collection that belongs to no declaration is found, and Storage is looked at', async () => {
  await onboard();
  expect(await storedFolders()).toContain('media');
  expect(new Set(declaredFolders).size).toBe(declaredFolders.length);
  const stray = await db.collection('diaries').add({});
  const found = await undeclaredStores();
  await stray.delete();
  expect(found).toEqual(['diaries']);
});
