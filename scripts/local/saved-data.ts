import { existsSync, mkdirSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import pMap from 'p-map';
import { listFiles, readIfPresent, remove, writeAtomically } from './files';

// The emulators' export deletes the old copy before the new one is in place. So there are two
// folders, a save overwrites the older, and a copy counts only once it has been given a number.
const NUMBER_FILE = 'save-number';

function copies(folder: string) {
  const describe = (name: string) => {
    const path = join(folder, name);
    const whole = existsSync(join(path, 'firebase-export-metadata.json'));
    return { path, number: (whole && Number(readIfPresent(join(path, NUMBER_FILE)))) || 0 };
  };
  const [a, b] = [describe('a'), describe('b')];
  return a.number > b.number ? { newer: a, older: b } : { newer: b, older: a };
}

/** The newest copy that was written to the end, if there is one. */
export function newestCopy(folder: string): string | undefined {
  const { newer } = copies(folder);
  return newer.number > 0 ? newer.path : undefined;
}

/** Without this, a power cut could leave the number on disk and the data not. */
async function flushToDisk(folder: string): Promise<void> {
  async function flush(name: string) {
    const file = await open(join(folder, name), 'r+');
    await file.sync().finally(() => file.close());
  }
  await pMap(await listFiles(folder), flush, { concurrency: 8 });
}

export async function saveCopy(folder: string, write: (path: string) => Promise<void>) {
  const { newer, older } = copies(folder);
  mkdirSync(folder, { recursive: true });
  remove(join(older.path, NUMBER_FILE));
  await write(older.path);
  await flushToDisk(older.path);
  writeAtomically(join(older.path, NUMBER_FILE), String(newer.number + 1));
}
