import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import downloads from 'firebase-tools/lib/emulator/downloadableEmulatorInfo.json';
import { readIfPresent, writeAtomically } from '../files';
import { fromLocal } from '../paths';
import { findProgram } from '../processes/find-program';
import { run, tool } from '../processes/run';
import { progress } from '../progress';
import { Remedy } from '../remedy';
import { manifestJar } from './manifest-jar';

const DAY_MS = 24 * 60 * 60 * 1000;

function inFirebaseCache(file: string): string | undefined {
  const cache = process.env.FIREBASE_EMULATORS_PATH ?? join(homedir(), '.cache/firebase/emulators');
  return existsSync(join(cache, file)) ? join(cache, file) : undefined;
}

const cached = (name: 'firestore' | 'storage') =>
  inFirebaseCache(downloads[name].downloadPathRelativeToCacheDir);

async function download(name: 'firestore' | 'storage', timeoutMs: number) {
  if (process.env.EARNEST_OFFLINE) return undefined;
  progress(`Downloading the ${name} emulator…`);
  const cwd = fromLocal('cache');
  mkdirSync(cwd, { recursive: true });
  const env = { NO_UPDATE_NOTIFIER: '1' };
  await run([...tool('firebase'), `setup:emulators:${name}`], { cwd, env, quiet: true, timeoutMs });
  return cached(name);
}

/** The Google Cloud CLI ships the same emulator, in a jar that names no main class. */
function fromGoogleCloudCli(): string | undefined {
  const gcloud = findProgram('gcloud');
  if (!gcloud) return undefined;
  const component = join(dirname(realpathSync(gcloud)), '../platform/cloud-firestore-emulator');
  const jar = join(component, 'cloud-firestore-emulator.jar');
  if (!existsSync(jar)) return undefined;

  const launcher = fromLocal('cache', 'firestore-launcher.jar');
  const manifest = {
    'Main-Class': 'com.google.cloud.datastore.emulator.firestore.CloudFirestore',
    'Class-Path': pathToFileURL(jar).href,
  };
  writeAtomically(launcher, manifestJar(manifest));
  return launcher;
}

export async function findFirestoreJar(): Promise<string> {
  const chosen = process.env.FIRESTORE_EMULATOR_BINARY_PATH;
  if (chosen && !existsSync(chosen)) {
    throw new Remedy(
      `FIRESTORE_EMULATOR_BINARY_PATH names ${chosen}, which does not exist: correct it or unset it.`,
    );
  }
  const jar =
    (chosen ? realpathSync(chosen) : cached('firestore')) ??
    fromGoogleCloudCli() ??
    (await download('firestore', 600_000));
  if (jar) return jar;
  throw new Remedy(
    'The Firestore emulator is missing and could not be downloaded: run `npx firebase setup:emulators:firestore` while online, or `gcloud components install cloud-firestore-emulator`.',
  );
}

/** The runtime is optional, so a failed download is not tried again for a day. */
export async function hasStorageRulesRuntime(): Promise<boolean> {
  if (cached('storage')) return true;
  const lastFailure = fromLocal('cache', 'storage-download-failed');
  if (Date.now() - Number(readIfPresent(lastFailure) ?? 0) < DAY_MS) return false;
  if (await download('storage', 120_000)) return true;
  if (!process.env.EARNEST_OFFLINE) writeAtomically(lastFailure, String(Date.now()));
  return false;
}

export const hasEmulatorUi = () =>
  inFirebaseCache(downloads.ui.main.binaryPathRelativeToCacheDir) !== undefined;
