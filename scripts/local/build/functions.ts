import { copyFileSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import {
  readLog,
  reloadFunctions,
  requireFunctionsLoaded,
  warmFunctions,
} from '../emulators/requests';
import { localSecrets, serverSettings, toDotenv } from '../environment';
import { readIfPresent, remove, writeAtomically } from '../files';
import { CommandError } from '../output';
import { fromRoot, root } from '../paths';
import { suitePaths, type Plan } from '../plan';
import { publish } from './publish';
import { fingerprint, unlessStamped } from './stamp';
import { swapInEsbuild } from './swap-community';

/** The one build of the server, for the emulators and for a deploy. */
export async function bundleFunctions(
  outdir: string,
  {
    entry = 'functions/src/index.ts',
    community,
  }: { entry?: string; community?: Plan['community'] } = {},
): Promise<void> {
  await build({
    absWorkingDir: root,
    entryPoints: { index: fromRoot(entry) },
    outdir,
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    // Keeps dynamic imports lazy, so that a cold start loads only what its request needs.
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    packages: 'external',
    sourcemap: true,
    logLevel: 'silent',
    plugins: community && [swapInEsbuild(community)],
  }).catch((error: Error) => {
    throw new CommandError(`The functions did not build. ${error.message}`);
  });
}

export const functionsFingerprint = () =>
  fingerprint([fromRoot('functions/src'), fromRoot('functions/package-lock.json')]);

const lib = (plan: Plan) => join(suitePaths(plan.name).functions, 'lib');
const stamp = (plan: Plan) => join(suitePaths(plan.name).functions, 'stamp');

/** Leaves an unchanged file alone, because the emulator reloads the functions at each write. */
function writeSettings(plan: Plan): void {
  const files = { '.env': serverSettings(plan), '.secret.local': localSecrets(plan) };
  for (const [name, values] of Object.entries(files)) {
    const path = join(suitePaths(plan.name).functions, name);
    if (readIfPresent(path) !== toDotenv(values)) writeAtomically(path, toDotenv(values));
  }
}

/** Lays out the suite's own functions folder and builds into it, before the emulators start. */
export async function prepareFunctions(plan: Plan): Promise<void> {
  const folder = suitePaths(plan.name).functions;
  remove(folder);
  mkdirSync(folder, { recursive: true });
  copyFileSync(fromRoot('functions/package.json'), join(folder, 'package.json'));
  for (const name of ['node_modules', 'data'])
    symlinkSync(fromRoot('functions', name), join(folder, name));
  writeSettings(plan);
  await unlessStamped(stamp(plan), await functionsFingerprint(), () =>
    bundleFunctions(lib(plan), plan),
  );
}

/** Checks that the emulator took the build that `prepareFunctions` made, and warms it. */
export async function confirmFunctions(plan: Plan): Promise<void> {
  try {
    requireFunctionsLoaded(readLog(plan));
    await warmFunctions(plan);
  } catch (error) {
    remove(stamp(plan));
    throw error;
  }
}

async function replaceFunctions(plan: Plan, entry?: string): Promise<void> {
  writeSettings(plan);
  await publish(lib(plan), (outDir) => bundleFunctions(outDir, { ...plan, entry }));
  const logged = readLog(plan).length;
  await reloadFunctions(plan);
  requireFunctionsLoaded(readLog(plan).slice(logged));
  await warmFunctions(plan);
}

/** Puts changed server code into a running suite. Says whether there was any. */
export async function refreshFunctions(plan: Plan): Promise<boolean> {
  return unlessStamped(stamp(plan), await functionsFingerprint(), () => replaceFunctions(plan));
}

/** Serves another file's functions in place of the product's, until the next refresh. */
export function serveOtherFunctions(plan: Plan, entry: string): Promise<void> {
  remove(stamp(plan));
  return replaceFunctions(plan, entry);
}
