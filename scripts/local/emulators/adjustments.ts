import { subscribe } from 'node:diagnostics_channel';
import http from 'node:http';
import { firebaseTools, type Worker } from './firebase-tools';

const RETIREMENT_MS = 15_000;

/**
 * In production one instance serves many requests at once. The emulator starts a process for each
 * concurrent request instead, and each pays a cold start. This gives every function one worker.
 */
export function serveRequestsConcurrently(): void {
  const pool = firebaseTools('emulator/functionsRuntimeWorker').RuntimeWorkerPool.prototype;
  pool.getIdleWorker = function (trigger) {
    return this.getTriggerWorkers(trigger).find(({ state }) => ['IDLE', 'BUSY'].includes(state));
  };
  // A shared worker's state does not say whether a request is in flight, so it gets time to finish.
  pool.refresh = function () {
    const retired = [...this.workers.values()].flat();
    this.workers.clear();
    setTimeout(() => retired.forEach(({ runtime }) => runtime.process.kill()), RETIREMENT_MS);
  };

  const emulator = firebaseTools('emulator/functionsEmulator').FunctionsEmulator.prototype;
  const { startRuntime } = emulator;
  const starting = new Map<string, Promise<Worker>>();
  emulator.startRuntime = function (backend, trigger) {
    const worker =
      starting.get(trigger.id) ??
      startRuntime.call(this, backend, trigger).finally(() => starting.delete(trigger.id));
    starting.set(trigger.id, worker);
    return worker;
  };
}

/**
 * Node's servers close a connection that has been idle for five seconds. On a busy machine that can
 * happen after a request has been sent on it, and Hosting then answers 500. So the emulators keep
 * the connections that they are given, and use each of their own only once.
 */
export function neverCloseUnderARequest(): void {
  http.globalAgent = new http.Agent({ keepAlive: false });
  subscribe('http.server.request.start', (message) => {
    (message as { server: http.Server }).server.keepAliveTimeout = 0;
  });
}

/** The check runs `npm show` at every load of the functions, and blocks all emulators meanwhile. */
export function skipSdkUpdateCheck(): void {
  firebaseTools('deploy/functions/runtimes/node/versioning').checkFunctionsSDKVersion = () =>
    undefined;
}

/** Given this port, Firestore writes out each evaluation of the rules for the Emulator UI to show. */
export function skipRequestMonitor(): void {
  const emulator = firebaseTools('emulator/firestoreEmulator').FirestoreEmulator.prototype;
  const { start } = emulator;
  emulator.start = function () {
    delete this.args.websocket_port;
    return start.call(this);
  };
}

/** For machines without Google's rules runtime. It gives the same answers as storage.rules. */
export function denyAllStorageClients(): void {
  const { StorageRulesRuntime, StorageRulesIssues } = firebaseTools(
    'emulator/storage/rules/runtime',
  );
  const issues = new StorageRulesIssues();
  const ruleset = { verify: () => Promise.resolve({ permitted: false, issues }) };
  StorageRulesRuntime.prototype.start = () => Promise.resolve();
  StorageRulesRuntime.prototype.loadRuleset = () => Promise.resolve({ ruleset, issues });
}
