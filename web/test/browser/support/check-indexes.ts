import { expect } from '@playwright/test';
import { missingIndexes } from '../../../../functions/test/support/indexes';

/** Runs after the last browser test, and so covers the listeners' queries too. */
export default async function checkIndexes() {
  expect(await missingIndexes(), 'Add these to firestore.indexes.json').toEqual([]);
}
