import { linkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { readIfPresent, remove, writeAtomically } from '../files';
import { identify, isAlive } from './identity';

/** The live process that holds the lock. A lock dies with its holder. */
export function lockHolder(path: string): string | undefined {
  const holder = readIfPresent(path);
  return holder !== undefined && isAlive(holder) ? holder : undefined;
}

/** Returns the function that releases the lock, or nothing when it is held. */
export function tryLock(path: string): (() => void) | undefined {
  const holder = readIfPresent(path);
  if (holder !== undefined) {
    if (isAlive(holder)) return undefined;
    remove(path);
  }
  // Linking fails if the name exists, and never shows a lock without its holder.
  const claim = `${path}.${process.pid}`;
  writeAtomically(claim, identify(process.pid));
  try {
    linkSync(claim, path);
    return () => remove(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return undefined;
    throw error;
  } finally {
    remove(claim);
  }
}

export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  let release;
  while (!(release = tryLock(path))) await sleep(200);
  try {
    return await work();
  } finally {
    release();
  }
}
