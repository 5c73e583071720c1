import { existsSync, readdirSync } from 'node:fs';
import type { SiteBuild } from '../../../web/build';
import { webEnv } from '../environment';
import { remove } from '../files';
import { progress } from '../output';
import { fromRoot } from '../paths';
import { origin, suitePaths, type Plan } from '../plan';
import { runOrFail, typescript } from '../processes/run';
import { publish } from './publish';
import { fingerprint, unlessStamped } from './stamp';

async function buildSite(site: SiteBuild, env: NodeJS.ProcessEnv, recordIn?: string) {
  const program = typescript('web/build.ts');
  await runOrFail([...program, JSON.stringify(site)], 'The site did not build.', {
    quiet: true,
    recordIn,
    env: { ...env, NODE_ENV: 'production' },
  });
}

/** The page may reach each emulator wherever it may reach the service that this stands for. */
export function buildLocalSite(outDir: string, plan: Plan, recordIn?: string) {
  const { auth, firestore, storage } = plan.ports;
  const alsoAllow = {
    'connect-src': [auth, firestore, storage].map(origin),
    'img-src': [origin(storage)],
    'media-src': [origin(storage)],
  };
  return buildSite({ outDir, alsoAllow, community: plan.community }, webEnv(plan), recordIn);
}

/** The site for a real project. Nothing that this shell says about emulators reaches it. */
export function buildRealSite(outDir: string, project: string, settings: NodeJS.ProcessEnv) {
  const env = {
    ...Object.fromEntries(Object.entries(settings).filter(([name]) => name.startsWith('VITE_'))),
    VITE_SITE_URL: settings.SITE_URL,
    VITE_FIREBASE_PROJECT_ID: project,
    VITE_AUTH_EMULATOR: '',
    VITE_FIRESTORE_EMULATOR: '',
  };
  return buildSite({ outDir, alsoAllow: {} }, env);
}

const NOT_INPUTS = /^(test|dist|node_modules)$|\.tsbuildinfo$/;

function inputs(): string[] {
  const names = readdirSync(fromRoot('web')).filter((name) => !NOT_INPUTS.test(name));
  const paths = [
    ...names.map((name) => `web/${name}`),
    'functions/src/shared',
    'functions/src/platform/language',
    'functions/data/locales',
    'scripts/languages',
    'firebase.json',
    'node_modules/.lock-hash',
  ];
  return paths.map((path) => fromRoot(path));
}

/** Builds the site if its inputs changed. While it is being `served`, old files are kept. */
export async function refreshWeb(plan: Plan, { served }: { served: boolean }): Promise<void> {
  const { web, processes } = suitePaths(plan.name);
  const stamp = `${web}.stamp`;
  if (!existsSync(web)) remove(stamp);
  await unlessStamped(stamp, await fingerprint(inputs(), webEnv(plan)), async () => {
    progress('Building the site…');
    if (!served) remove(web);
    await publish(web, (outDir) => buildLocalSite(outDir, plan, processes));
  });
}
