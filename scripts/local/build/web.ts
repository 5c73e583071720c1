import { existsSync, readdirSync } from 'node:fs';
import { webEnv } from '../environment';
import { remove } from '../files';
import { fromRoot } from '../paths';
import { suitePaths, type Plan } from '../plan';
import { runOrFail, typescript } from '../processes/run';
import { progress } from '../progress';
import { publish } from './publish';
import { fingerprint, unlessStamped } from './stamp';

const NOT_INPUTS = /^(test|dist|node_modules)$|\.tsbuildinfo$/;

function inputs(): string[] {
  const names = readdirSync(fromRoot('web')).filter((name) => !NOT_INPUTS.test(name));
  const paths = [
    ...names.map((name) => `web/${name}`),
    'functions/src/shared',
    'node_modules/.lock-hash',
  ];
  return paths.map((path) => fromRoot(path));
}

/** Builds the site if its inputs changed. While it is being `served`, old files are kept. */
export async function refreshWeb(plan: Plan, { served }: { served: boolean }): Promise<void> {
  const { web, processes } = suitePaths(plan.name);
  const stamp = `${web}.stamp`;
  const env = webEnv(plan);
  if (!existsSync(web)) remove(stamp);
  await unlessStamped(stamp, await fingerprint(inputs(), env), async () => {
    progress('Building the site…');
    if (!served) remove(web);
    await publish(web, (outDir) =>
      runOrFail(
        [...typescript('scripts/local/build/web-worker.ts'), outDir, JSON.stringify(env)],
        'The site did not build.',
        { quiet: true, recordIn: processes, env: { NODE_ENV: 'production' } },
      ),
    );
  });
}
