import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import firebaseJson from '../../../firebase.json';
import { remove, writeAtomically } from '../files';
import { fromRoot } from '../paths';
import { suitePaths, type Plan } from '../plan';
import { HOST, type Ports } from '../ports';
import { startService, type Service } from '../processes/service';
import type { HostSettings } from './host';

interface EmulatorOptions {
  firestoreJar: string;
  importFrom: string | undefined;
  javaHeapMb: number | undefined;
  ui: boolean;
}

/** The project's firebase.json, turned towards one suite's folder and ports. */
export function localConfig({ ports, emulators }: Plan, { ui = false } = {}) {
  const at = (name: keyof Ports) => ({ host: HOST, port: ports[name] });
  const { hosting, functions, firestore, storage } = firebaseJson;
  return {
    // The emulators watch these files, so a change to the rules applies at once.
    firestore: { rules: fromRoot(firestore.rules) },
    storage: { rules: fromRoot(storage.rules) },
    // The launcher reloads the functions itself, once a whole build is in place.
    functions: { source: 'functions', runtime: functions.runtime, ignore: ['lib'] },
    hosting: { ...hosting, public: 'web' },
    emulators: {
      ...Object.fromEntries(emulators.map((name) => [name, at(name)])),
      firestore: { ...at('firestore'), websocketPort: ports.firestoreWebsocket },
      hub: at('hub'),
      eventarc: at('eventarc'),
      tasks: at('tasks'),
      logging: at('logging'),
      ui: { ...at('ui'), enabled: ui },
      // Rules tests keep their data apart under project ids of their own.
      singleProjectMode: false,
    },
  };
}

/**
 * The optimising compiler and the concurrent collector cost more CPU than they save while there is
 * little data. Benchmarks with much data keep them.
 */
export function javaOptions(heapMb: number | undefined, inherited = ''): string {
  return `${inherited} ${heapMb ? `-Xmx${heapMb}m` : '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms512m'}`.trim();
}

export function startEmulators(plan: Plan, options: EmulatorOptions): Service {
  const paths = suitePaths(plan.name);
  // An export that was cut short leaves its draft in the working folder.
  for (const name of readdirSync(paths.folder)) {
    if (name.startsWith('firebase-export-')) remove(join(paths.folder, name));
  }
  remove(paths.temporary);
  mkdirSync(paths.temporary, { mode: 0o700 });
  const config = localConfig(plan, { ui: options.ui });
  writeAtomically(join(paths.folder, 'firebase.json'), JSON.stringify(config, null, 2));

  // Under tsx, each of the thousands of files that firebase-tools loads would pass its hooks.
  const host = join(paths.folder, 'host.mjs');
  buildSync({
    entryPoints: [fromRoot('scripts/local/emulators/host.ts')],
    outfile: host,
    bundle: true,
    platform: 'node',
    format: 'esm',
  });

  const settings: HostSettings = {
    ...plan,
    ui: options.ui,
    importFrom: options.importFrom,
    recordIn: paths.processes,
  };
  return startService([process.execPath, host, JSON.stringify(settings)], {
    label: 'The emulators',
    cwd: paths.folder,
    log: paths.log,
    recordIn: paths.processes,
    env: {
      TMPDIR: paths.temporary,
      METADATA_SERVER_DETECTION: 'none',
      FIRESTORE_EMULATOR_BINARY_PATH: options.firestoreJar,
      JAVA_TOOL_OPTIONS: javaOptions(options.javaHeapMb, process.env.JAVA_TOOL_OPTIONS),
      // Turns on firebase-tools' console output, which goes to the log.
      IS_FIREBASE_CLI: 'true',
      NO_COLOR: '1',
      // Lists the functions through a file, not through a port that is open on every interface.
      FIREBASE_FUNCTIONS_DISCOVERY_OUTPUT_PATH: 'true',
      FUNCTIONS_DISCOVERY_TIMEOUT: '90',
      // As many as one instance takes in production.
      FUNCTIONS_EMULATOR_PARALLEL: '80',
    },
  });
}
