import { setTimeout as sleep } from 'node:timers/promises';
import type { Reply } from '../../../functions/src/shared/api/contract';
import type { SuiteEnv } from '../../local/environment';
import {
  call,
  linkRequest,
  type Member,
  type Request,
  send,
  uploadRequest,
} from '../shared/members';
import { type Breaker, type Fault, startBreaker } from './breaker';
import { startMailSink } from './mail-sink';
import { startServer } from './servers';

/** Long enough for the SDKs to have backed off. */
const OUTAGE_MS = 15_000;
const GIVE_UP_MS = 90_000;
const POLL_MS = 250;

export interface OutageFigures {
  service: string;
  fault: Fault;
  /** Of the calls made during the outage. */
  statuses: number[];
  slowestSeconds: number;
  /** What health said of the service, if it called itself degraded. */
  problem: string | undefined;
  recoverySeconds: number;
}

const health = (origin: string) =>
  call<Reply<'GET /v1/health'>>(origin, { method: 'GET', path: '/health' });

async function measure(
  origin: string,
  service: string,
  breaker: Breaker,
  fault: Fault,
  request: () => Request,
): Promise<OutageFigures> {
  const statuses = new Set<number>();
  let slowest = 0;
  breaker.set(fault);
  for (const began = performance.now(); performance.now() - began < OUTAGE_MS; await sleep(1000)) {
    const sentAt = performance.now();
    statuses.add((await send(origin, request())).status);
    slowest = Math.max(slowest, performance.now() - sentAt);
  }
  const { ok, checks } = await health(origin);

  breaker.set(null);
  const restored = performance.now();
  while (!(await health(origin)).ok || !(await send(origin, request())).ok) {
    if (performance.now() - restored > GIVE_UP_MS)
      throw new Error(`No recovery after ${service} came back.`);
    await sleep(POLL_MS);
  }
  return {
    service,
    fault,
    statuses: [...statuses],
    slowestSeconds: slowest / 1000,
    problem: ok ? undefined : checks[service]?.problem,
    recoverySeconds: (performance.now() - restored) / 1000,
  };
}

/** Takes each service away from one server process in turn, and gives it back. */
export async function measureOutages(env: SuiteEnv, { token }: Member): Promise<OutageFigures[]> {
  const firestore = await startBreaker(env.FIRESTORE_EMULATOR_HOST);
  const storage = await startBreaker(env.FIREBASE_STORAGE_EMULATOR_HOST);
  const mail = await startBreaker(await startMailSink());
  const { origin } = await startServer({
    FIRESTORE_EMULATOR_HOST: firestore.address,
    FIREBASE_STORAGE_EMULATOR_HOST: storage.address,
    SMTP_URL: `smtp://${mail.address}`,
  });
  const cases: [string, Breaker, () => Request][] = [
    [
      'firestore',
      firestore,
      () => ({ method: 'PUT', path: '/profiles/me', body: { bio: 'Back soon' }, token }),
    ],
    ['storage', storage, () => uploadRequest(token)],
    ['mail', mail, linkRequest],
  ];

  const figures: OutageFigures[] = [];
  for (const [service, breaker, request] of cases) {
    await call(origin, request());
    for (const fault of ['refusing', 'silent'] as const)
      figures.push(await measure(origin, service, breaker, fault, request));
  }
  return figures;
}
