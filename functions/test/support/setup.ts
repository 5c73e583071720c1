// Runs before each API test file. A worker runs many files, because loading Google's SDKs and
// warming them up costs more than most files' tests. Our own modules are loaded afresh for each.
import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { deleteApp, getApps } from 'firebase-admin/app';
import { afterAll, vi } from 'vitest';

const usualEnv = { ...process.env };
process.env.FIRESTORE_DATABASE_ID = `test-${randomUUID()}`;
process.env.LOG_LEVEL ??= 'error';
// Google's SDKs record the stack of every request, and Vitest asks for a hundred frames.
Error.stackTraceLimit = 12;
vi.doUnmock('firebase-functions/logger');
vi.resetModules();

// Node copies every store that was ever used into every promise, until it is disabled.
const stores = new Set<AsyncLocalStorage<unknown>>();
const original = Object.getOwnPropertyDescriptor(AsyncLocalStorage.prototype, 'run')!;
AsyncLocalStorage.prototype.run = function (...args) {
  stores.add(this);
  return original.value.apply(this, args);
};

afterAll(async () => {
  await Promise.all(getApps().map(deleteApp));
  for (const name of Object.keys(process.env)) if (!(name in usualEnv)) delete process.env[name];
  Object.assign(process.env, usualEnv);
  Object.defineProperty(AsyncLocalStorage.prototype, 'run', original);
  for (const store of stores) store.disable();
});
