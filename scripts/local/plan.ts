import { createHash } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import picomatch from 'picomatch';
import firebaseJson from '../../firebase.json';
import type { Community } from '../../functions/src/shared/schemas/community';
import { fromLocal } from './paths';
import { HOST, type Ports } from './ports';

export const DATA_EMULATORS = ['auth', 'firestore', 'storage'] as const;
export const ALL_EMULATORS = [...DATA_EMULATORS, 'functions', 'hosting'] as const;
export type Emulator = (typeof ALL_EMULATORS)[number];

/** The default in .firebaserc. Firebase keeps `demo-` projects away from its real services. */
export const PROJECT_ID = 'demo-earnest';

/** The Hosting emulator looks for functions here when a rewrite names no region. */
export const REGION = 'us-central1';

/** All that another process needs to know in order to use a suite. */
export interface Plan {
  name: string;
  projectId: string;
  ports: Ports;
  emulators: readonly Emulator[];
  /** False when Google's Storage rules runtime is missing and a deny-all ruleset is used. */
  storageRulesEnforced: boolean;
  /** Built into the site and the functions in place of community.ts. */
  community?: Community;
}

export function suitePaths(name: string) {
  const folder = fromLocal(name);
  const digest = createHash('sha256').update(folder).digest('hex').slice(0, 8);
  return {
    folder,
    lock: join(folder, 'lock'),
    log: join(folder, 'emulators.log'),
    processes: join(folder, 'processes'),
    data: join(folder, 'data'),
    functions: join(folder, 'functions'),
    web: join(folder, 'web'),
    // Workers listen on sockets in here, and a socket's path may have only about 100 characters.
    temporary: join(tmpdir(), `earnest-${digest}`),
  };
}

export const origin = (port: number) => `http://${HOST}:${port}`;

export const siteUrl = (plan: Plan) => origin(plan.ports.hosting);

export const functionUrl = (plan: Plan, name: string) =>
  `${origin(plan.ports.functions)}/${plan.projectId}/${REGION}/${name}`;

/** The rewrites of firebase.json that lead to a function, as Vite's `server.proxy` takes them. */
export function functionProxies(plan: Plan): Record<string, string> {
  const proxies = firebaseJson.hosting.rewrites.flatMap(({ source, function: target }) => {
    if (!target) return [];
    // Vite matches the query too, where Hosting matches only the path.
    const pattern = picomatch.makeRe(source).source.replace(/\$$/, '(?:\\?|$)');
    return [[pattern, functionUrl(plan, target.functionId)] as const];
  });
  return Object.fromEntries(proxies);
}
