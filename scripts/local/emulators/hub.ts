import { origin, type Plan } from '../plan';
import { Remedy } from '../remedy';

async function callHub(plan: Plan, method: string, path: string, body: object = {}) {
  const reply = await fetch(origin(plan.ports.hub) + path, {
    method,
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(180_000),
  });
  const text = await reply.text();
  if (!reply.ok) throw new Remedy(`The emulators refused ${path}: ${text}`);
}

export const exportData = (plan: Plan, path: string) =>
  callHub(plan, 'POST', '/_admin/export', { path });

/** Despite its name, this call reads the functions anew and replaces their workers. */
export const reloadFunctions = (plan: Plan) =>
  callHub(plan, 'PUT', '/functions/enableBackgroundTriggers');
