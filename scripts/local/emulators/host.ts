// The process that holds the emulators: `firebase emulators:start` without the command line's
// update checks, and without its debug log, which is written several times for every request.
import type { ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { recordChild } from '../processes/leftovers';
import {
  denyAllStorageClients,
  neverCloseUnderARequest,
  serveRequestsConcurrently,
  skipRequestMonitor,
  skipSdkUpdateCheck,
} from './adjustments';
import { firebaseTools } from './firebase-tools';

export interface HostSettings {
  projectId: string;
  emulators: readonly string[];
  storageRulesEnforced: boolean;
  ui: boolean;
  importFrom: string | undefined;
  recordIn: string;
}

const settings = JSON.parse(process.argv[2] ?? '') as HostSettings;

const children = new Set<ChildProcess>();
subscribe('child_process', (message) => {
  const child = (message as { process: ChildProcess }).process;
  recordChild(settings.recordIn, child);
  children.add(child);
  child.once('exit', (code, signal) => {
    children.delete(child);
    // firebase-tools would carry on without Firestore if that were killed, as for lack of memory.
    if (!child.spawnargs.includes(process.env.FIRESTORE_EMULATOR_BINARY_PATH ?? '')) return;
    console.error(`The Firestore emulator ended (${signal ?? code}): see firestore-debug.log.`);
    process.exit(1);
  });
});
// The launcher saves before it lets go, so nothing is left to shut down in an orderly way.
process.on('exit', () => children.forEach((child) => child.kill('SIGKILL')));
process.on('disconnect', () => process.exit());
// As in the command line, one request that an emulator mishandles does not end the others.
process.on('unhandledRejection', (reason) => console.error(reason));

neverCloseUnderARequest();
if (settings.emulators.includes('functions')) {
  serveRequestsConcurrently();
  skipSdkUpdateCheck();
}
if (!settings.ui) skipRequestMonitor();
if (!settings.storageRulesEnforced) denyAllStorageClients();

const options = {
  project: settings.projectId,
  // Naming the site spares the Hosting emulator a look-up at Google.
  site: settings.projectId,
  only: settings.emulators.join(','),
  import: settings.importFrom,
  // The process that lists the functions inherits no environment but this.
  extDevEnv: { METADATA_SERVER_DETECTION: 'none' },
};
const { Command } = firebaseTools('command');
await new Command('emulators:start').prepare(options);
await firebaseTools('emulator/controller').startAll(options);
process.send?.('ready');
