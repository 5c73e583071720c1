import { randomUUID } from 'node:crypto';
import { parseArgs } from 'node:util';
import { onExit } from '../../local/command';
import { suiteEnv } from '../../local/environment';
import { origin } from '../../local/plan';
import { Remedy } from '../../local/remedy';
import { findRunning } from '../../local/running';
import { startSuite } from '../../local/suite';
import { engineTable, machine, requestsTable, summary } from './report';
import { progress } from './statistics';

const USAGE = 'Options: --sizes 1000,10000 (at least 100 each), --attach, --only engine|requests.';

function readOptions(args: string[]) {
  const options = {
    sizes: { type: 'string', default: '1000,10000,100000' },
    attach: { type: 'boolean', default: false },
    only: { type: 'string' },
  } as const;
  try {
    const { sizes: list, attach, only } = parseArgs({ args, options }).values;
    const sizes = [...new Set(list.split(',').map(Number))].sort((a, b) => a - b);
    const valid =
      sizes.every((size) => Number.isInteger(size) && size >= 100) &&
      [undefined, 'engine', 'requests'].includes(only);
    if (valid) return { sizes, attach, only };
  } catch {
    // An unknown option gets the same answer as a bad value.
  }
  throw new Remedy(USAGE);
}

/** A database of its own on the suite of `npm test -- serve`, emptied when the command ends. */
function attachToTestSuite() {
  const plan = findRunning('test');
  if (!plan) throw new Remedy('No test suite is running: start one with `npm test -- serve`.');
  const database = `bench-${randomUUID()}`;
  const path = `/emulator/v1/projects/${plan.projectId}/databases/${database}/documents`;
  onExit(async () => {
    const { ok } = await fetch(origin(plan.ports.firestore) + path, { method: 'DELETE' });
    if (!ok) throw new Remedy(`The database ${database} could not be emptied.`);
  });
  return { ...suiteEnv(plan), FIRESTORE_DATABASE_ID: database };
}

async function startOwnSuite() {
  const emulators = ['auth', 'firestore'] as const;
  return (await startSuite({ name: 'bench', emulators, javaHeapMb: 6144 })).env;
}

export async function run({ json, args }: { json: boolean; args: string[] }): Promise<void> {
  const { sizes, attach, only } = readOptions(args);
  // Server code reads its settings when it is loaded, hence the dynamic imports below.
  Object.assign(process.env, { METADATA_SERVER_DETECTION: 'none', LOG_LEVEL: 'error' });
  if (only !== 'engine') {
    Object.assign(process.env, attach ? attachToTestSuite() : await startOwnSuite());
  }

  const sections = [machine()];
  let result: object = {};
  if (only !== 'requests') {
    progress('Measuring the engine alone…');
    const engine = (await import('./engine')).measureEngine();
    sections.push(engineTable(engine));
    result = { engine };
  }
  if (only !== 'engine') {
    const figures = await (await import('./requests')).measureRequests(sizes);
    sections.push(requestsTable(figures));
    result = { ...summary(figures.at(-1)!), ...result };
  }
  console.log(sections.join('\n\n'));
  if (json) console.log(JSON.stringify(result));
}
