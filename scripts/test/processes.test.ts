import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { identify, isAlive } from '../local/processes/identity';
import { endLeftovers, recordChild } from '../local/processes/leftovers';
import { tryLock } from '../local/processes/lock';
import { temporaryFolder } from './temporary-folder';

function startIdleProcess() {
  const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)']);
  onTestFinished(() => void child.kill());
  return child;
}

test('a recorded process that was left behind is ended', async () => {
  const records = temporaryFolder();
  const child = startIdleProcess();
  recordChild(records, child);
  await once(child, 'spawn');
  const identity = identify(child.pid);
  expect(isAlive(identity)).toBe(true);
  await endLeftovers(records);
  expect(isAlive(identity)).toBe(false);
});

test('a process that merely has a recorded id is left alone', async () => {
  const records = temporaryFolder();
  const child = startIdleProcess();
  await once(child, 'spawn');
  writeFileSync(join(records, String(child.pid)), `${child.pid}@an earlier start`);
  await endLeftovers(records);
  expect(isAlive(identify(child.pid))).toBe(true);
});

test('a lock has one holder until it is released', () => {
  const lock = join(temporaryFolder(), 'lock');
  const release = tryLock(lock);
  expect(tryLock(lock)).toBeUndefined();
  release();
  expect(tryLock(lock)).toBeDefined();
});

test('a lock dies with its holder', async () => {
  const lock = join(temporaryFolder(), 'lock');
  const holder = startIdleProcess();
  await once(holder, 'spawn');
  writeFileSync(lock, identify(holder.pid));
  expect(tryLock(lock)).toBeUndefined();
  holder.kill('SIGKILL');
  await once(holder, 'exit');
  expect(tryLock(lock)).toBeDefined();
});
