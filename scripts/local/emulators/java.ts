import { spawnSync } from 'node:child_process';
import { Remedy } from '../remedy';

const OLDEST_JAVA = 11;

/** Takes the output of `java -version`, or nothing when that could not be run. */
export function checkJava(versionOutput: string | undefined): void {
  const install =
    'install Java 17 or newer (for example `apt install default-jre-headless` or `brew install --cask temurin`) and put `java` on PATH.';
  if (versionOutput === undefined) {
    throw new Remedy(`The Firestore emulator needs Java: ${install}`);
  }
  // Java 8 and older call themselves 1.x.
  const major = Number(/version "(?:1\.)?(\d+)/.exec(versionOutput)?.[1]);
  if (major < OLDEST_JAVA) {
    throw new Remedy(`Java ${major} is too old for the Firestore emulator: ${install}`);
  }
}

export function requireJava(): void {
  const { status, stderr } = spawnSync('java', ['-version'], { encoding: 'utf8' });
  checkJava(status === 0 ? stderr : undefined);
}
