import type { ChildProcess } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readIfPresent, remove, writeAtomically } from '../files';
import { identify, isAlive, pidOf } from './identity';

/** Notes a child on disk while it runs, so that it can be found if its parent is killed. */
export function recordChild(folder: string, child: ChildProcess): void {
  child.once('spawn', () => {
    if (child.pid === undefined) return;
    const note = join(folder, String(child.pid));
    writeAtomically(note, identify(child.pid));
    child.once('exit', () => remove(note));
  });
}

/** Ends the recorded processes that still run. They hold nothing that could still be saved. */
export async function endLeftovers(folder: string): Promise<void> {
  if (!existsSync(folder)) return;
  const recorded = readdirSync(folder).map((name) => readIfPresent(join(folder, name)) ?? '');
  for (const identity of recorded.filter(isAlive)) {
    try {
      process.kill(pidOf(identity), 'SIGKILL');
    } catch {
      // It ended by itself in the meantime.
    }
  }
  for (let tries = 0; tries < 200 && recorded.some(isAlive); tries++) await sleep(50);
  remove(folder);
}
