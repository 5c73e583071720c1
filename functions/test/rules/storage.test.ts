import { readFileSync } from 'node:fs';
import {
  assertFails,
  assertSucceeds,
  initializeTestEnvironment,
} from '@firebase/rules-unit-testing';
import { deleteObject, getMetadata, ref, uploadString } from 'firebase/storage';
import { onTestFinished, test } from 'vitest';

// Without Google's rules runtime the emulator never reads storage.rules, so a pass would mean nothing.
test.skipIf(process.env.STORAGE_RULES_ENFORCED !== '1')(
  'storage.rules denies every client',
  async () => {
    const environment = await initializeTestEnvironment({
      projectId: process.env.GCLOUD_PROJECT,
      storage: { rules: readFileSync('storage.rules', 'utf8') },
    });
    onTestFinished(() => environment.cleanup());
    const path = 'media/1/2.jpg';
    await environment.withSecurityRulesDisabled(async (context) => {
      await assertSucceeds(uploadString(ref(context.storage(), path), 'photo'));
    });

    const owner = environment.authenticatedContext('1', {
      role: 'superadmin',
      email_verified: true,
    });
    for (const context of [owner, environment.unauthenticatedContext()]) {
      const file = ref(context.storage(), path);
      await assertFails(getMetadata(file));
      await assertFails(uploadString(file, 'another'));
      await assertFails(deleteObject(file));
    }
  },
);
