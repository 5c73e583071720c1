import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, readIfPresent, remove, writeAtomically } from '../files';

/** Changes when a file among the inputs is edited, added or removed, or the settings change. */
export async function fingerprint(inputs: string[], settings: object = {}): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify(settings));
  const stat = (path: string) => statSync(path, { throwIfNoEntry: false });
  for (const input of inputs) {
    const names = stat(input)?.isDirectory() ? await listFiles(input) : [''];
    for (const path of names.map((name) => join(input, name))) {
      const file = stat(path);
      hash.update(`${path} ${file?.size} ${file?.mtimeMs}\n`);
    }
  }
  return hash.digest('hex');
}

/** Does the work unless it last succeeded for this same fingerprint. Says whether it ran. */
export async function unlessStamped(stamp: string, current: string, work: () => Promise<void>) {
  if (readIfPresent(stamp) === current) return false;
  remove(stamp);
  await work();
  writeAtomically(stamp, current);
  return true;
}
