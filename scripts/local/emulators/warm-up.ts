import { readIfPresent } from '../files';
import { forDisplay } from '../paths';
import { functionUrl, siteUrl, suitePaths, type Plan } from '../plan';
import { Remedy } from '../remedy';

export const readLog = (plan: Plan) => readIfPresent(suitePaths(plan.name).log) ?? '';

/** When the functions fail to load, the emulator only logs it, and serves the old ones or none. */
export function requireFunctionsLoaded(logText: string): void {
  if (!logText.includes('Failed to load function definition')) return;
  const tail = logText.trim().split('\n').slice(-25).join('\n');
  throw new Remedy(`The functions failed to load:\n${tail}`);
}

async function expectStatus(plan: Plan, method: string, url: string, status: number) {
  const answer = await fetch(url, { method, signal: AbortSignal.timeout(90_000) }).then(
    async (reply) => ({ status: reply.status, text: await reply.text() }),
    (error: Error) => ({ status: 'nothing', text: error.message }),
  );
  if (answer.status === status) return;
  const log = forDisplay(suitePaths(plan.name).log);
  throw new Remedy(
    `${method} ${url} answered ${answer.status} (${answer.text.slice(0, 200)}): see ${log}.`,
  );
}

/** Starts both workers, so that the first visitor does not wait for them. */
export async function warmFunctions(plan: Plan): Promise<void> {
  const base = (name: 'api' | 'upload') =>
    plan.emulators.includes('hosting') ? siteUrl(plan) : functionUrl(plan, name);
  await Promise.all([
    expectStatus(plan, 'GET', `${base('api')}/v1/health`, 200),
    expectStatus(plan, 'POST', `${base('upload')}/v1/media/upload`, 401),
  ]);
}

export const warmSite = (plan: Plan) => expectStatus(plan, 'GET', `${siteUrl(plan)}/`, 200);
