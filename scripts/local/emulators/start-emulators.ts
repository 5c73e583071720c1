import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { remove, writeAtomically } from '../files';
import { fromRoot } from '../paths';
import { suitePaths, type Plan } from '../plan';
import { startService, type Service } from '../processes/service';
import type { HostSettings } from './host';
import { localConfig } from './local-config';

interface EmulatorOptions {
  firestoreJar: string;
  importFrom: string | undefined;
  javaHeapMb: number | undefined;
  ui: boolean;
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
      // Java's optimising compiler takes more time than it saves, except on a benchmark's data.
      JAVA_TOOL_OPTIONS: options.javaHeapMb
        ? `-Xmx${options.javaHeapMb}m`
        : '-XX:TieredStopAtLevel=1',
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
