import { confirmFunctions, prepareFunctions } from './build/functions';
import { refreshWeb } from './build/web';
import { isExiting, onExit } from './command';
import {
  findFirestoreJar,
  hasEmulatorUi,
  hasStorageRulesRuntime,
  requireJava,
} from './emulators/binaries';
import { exportData, warmSite } from './emulators/requests';
import { startEmulators } from './emulators/start-emulators';
import { suiteEnv, type SuiteEnv } from './environment';
import { remove } from './files';
import { CommandError, progress, reportFailure } from './output';
import { forDisplay } from './paths';
import {
  ALL_EMULATORS,
  origin,
  PROJECT_ID,
  siteUrl,
  suitePaths,
  type Emulator,
  type Plan,
} from './plan';
import { findFreeBlock, portBlock, requireFreePorts } from './ports';
import { pidOf } from './processes/identity';
import { endLeftovers } from './processes/leftovers';
import { lockHolder, tryLock } from './processes/lock';
import { runOrFail, typescript } from './processes/run';
import type { Service } from './processes/service';
import { withdraw } from './running';
import { newestCopy, saveCopy } from './saved-data';

export interface SuiteOptions {
  /** Names the suite's folder, `.local/<name>/`. One suite of a name runs at a time. */
  name: string;
  /** All five by default. Auth and Firestore are always needed. */
  emulators?: readonly Emulator[];
  /** Block 0 is exactly the ports in firebase.json. From any other, the next free one is taken. */
  portBlock?: number;
  /** Starts from the newest saved copy and saves on stopping. Otherwise data is thrown away. */
  keepData?: boolean;
  javaHeapMb?: number;
  /** Reports code that does not build or run, and keeps the emulators up for the next attempt. */
  tolerant?: boolean;
  community?: Plan['community'];
}

export interface Suite {
  plan: Plan;
  siteUrl: string;
  /** Put this in `process.env` before loading server code, or hand it to a child process. */
  env: SuiteEnv;
  /** Rejects if the emulators end by themselves, and otherwise never settles. */
  failure: Promise<never>;
  save: () => Promise<void>;
  /** Also runs when a command made with `runCommand` ends or is interrupted. */
  stop: () => Promise<void>;
}

export class SuiteBusy extends CommandError {}

export const operatorCli = typescript('functions/src/cli.ts');

/** Runs an operator command against a suite. Its output is shown only on failure, unless asked. */
export function operate(plan: Plan, args: string[], { quiet = true } = {}): Promise<string> {
  return runOrFail([...operatorCli, ...args], `The command \`${args.join(' ')}\` failed.`, {
    env: suiteEnv(plan),
    recordIn: suitePaths(plan.name).processes,
    quiet,
  });
}

function lockSuite(name: string): () => void {
  const { lock } = suitePaths(name);
  const release = tryLock(lock);
  if (release) return release;
  const pid = pidOf(lockHolder(lock) ?? '');
  throw new SuiteBusy(
    `The ${name} suite is already running as process ${pid}: stop that one first.`,
  );
}

async function makePlan(options: SuiteOptions): Promise<Plan> {
  const { name, emulators = ALL_EMULATORS, portBlock: block = 2 } = options;
  if (block === 0) await requireFreePorts(portBlock(0));
  const storageRulesEnforced = emulators.includes('storage') && (await hasStorageRulesRuntime());
  if (emulators.includes('storage') && !storageRulesEnforced) {
    progress("Google's Storage rules runtime is not here, so a deny-all ruleset takes its place.");
  }
  return {
    name,
    projectId: block === 0 ? PROJECT_ID : `${PROJECT_ID}-${name}`,
    ports: block === 0 ? portBlock(0) : await findFreeBlock(block),
    emulators,
    storageRulesEnforced,
    community: options.community,
  };
}

/** Builds, starts the emulators, migrates, adds the staff accounts, and warms what is served. */
export async function startSuite(options: SuiteOptions): Promise<Suite> {
  const paths = suitePaths(options.name);
  const release = lockSuite(options.name);
  let emulators: Service | undefined;
  let lastSave: (() => Promise<void>) | undefined;
  let stopped: Promise<void> | undefined;

  async function shutDown() {
    withdraw(options.name);
    try {
      if (emulators?.isRunning()) await lastSave?.();
    } finally {
      await emulators?.stop();
      await endLeftovers(paths.processes);
      remove(paths.temporary);
      release();
    }
  }
  const stop = () => (stopped ??= shutDown());
  onExit(stop);
  const attempt = (work: Promise<unknown>) => (options.tolerant ? work.catch(reportFailure) : work);

  try {
    await endLeftovers(paths.processes);
    requireJava();
    const firestoreJar = await findFirestoreJar();
    const plan = await makePlan(options);
    const has = (emulator: Emulator) => plan.emulators.includes(emulator);
    if (has('functions')) await attempt(prepareFunctions(plan));

    progress(`Starting the emulators (log: ${forDisplay(paths.log)})…`);
    const ui = options.portBlock === 0 && hasEmulatorUi();
    const importFrom = options.keepData ? newestCopy(paths.data) : undefined;
    emulators = startEmulators(plan, {
      firestoreJar,
      importFrom,
      ui,
      javaHeapMb: options.javaHeapMb,
    });
    const prepareData = async () => {
      await attempt(operate(plan, ['migrate']).then(() => operate(plan, ['seed-staff'])));
    };
    await Promise.all([
      emulators.ready
        .then(prepareData)
        .then(() => has('functions') && attempt(confirmFunctions(plan))),
      has('hosting') && attempt(refreshWeb(plan, { served: false })),
    ]);
    if (has('hosting')) await attempt(warmSite(plan));
    if (ui) progress(`Emulator UI: ${origin(plan.ports.ui)}`);
    if (isExiting()) throw new CommandError('Interrupted.');

    let saving = Promise.resolve();
    const write = () => saveCopy(paths.data, (path) => exportData(plan, path));
    const save = () => (saving = saving.then(write, write));
    // Set only now, so that a half-imported or half-migrated state never replaces a good copy.
    if (options.keepData) {
      lastSave = () => save().then(() => progress(`Saved to ${forDisplay(paths.data)}.`));
    }
    const { failure } = emulators;
    return { plan, siteUrl: siteUrl(plan), env: suiteEnv(plan), failure, save, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
