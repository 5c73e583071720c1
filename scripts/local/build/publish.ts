import { mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listFiles, remove } from '../files';

/**
 * Builds beside a folder that may be in use, then moves the files in. Hashed files go first and
 * old ones stay, so an open page or a running worker always finds what it refers to.
 */
export async function publish(target: string, build: (outDir: string) => Promise<unknown>) {
  const draft = `${target}-draft`;
  remove(draft);
  await build(draft);
  const files = await listFiles(draft);
  const isNested = (file: string) => dirname(file) !== '.';
  for (const file of [...files.filter(isNested), ...files.filter((file) => !isNested(file))]) {
    mkdirSync(dirname(join(target, file)), { recursive: true });
    renameSync(join(draft, file), join(target, file));
  }
  remove(draft);
}
