import type { Emulator } from '../../local/plan';
import { startSuite, type Suite } from '../../local/suite';

/** Server code reads its settings when it is loaded, so import it only after this. */
export async function startDataSuite(
  emulators: readonly Emulator[] = ['auth', 'firestore'],
): Promise<Suite> {
  const suite = await startSuite({ name: 'bench', emulators, javaHeapMb: 6144 });
  Object.assign(process.env, suite.env, { LOG_LEVEL: 'error' });
  return suite;
}
