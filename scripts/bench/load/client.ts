import { setTimeout as sleep } from 'node:timers/promises';
import type { Dice } from '../../../functions/src/operations/local/demo/dice';
import { type Request, send } from '../shared/members';
import type { Server } from './servers';

const SHARE_REPEATED = 0.02;
const SHARE_DROPPED = 0.02;
const RETRY_MS = 200;

/** A client on a bad network: it picks either server, loses replies, and sends some things twice at once. */
export function createClient(servers: Server[], dice: Dice, deadline: AbortSignal) {
  const times = new Map<string, number[]>();
  const mishaps = { repeated: 0, dropped: 0, unreachable: 0, unavailable: 0, limited: 0 };

  /** Undefined when the request is worth another try. */
  async function attempt(request: Request): Promise<unknown> {
    const reply = await send(dice.one(servers).origin, request)
      .then(async (response) => ({
        status: response.status,
        headers: response.headers,
        text: await response.text(),
      }))
      .catch(() => undefined);
    if (!reply) mishaps.unreachable++;
    else if (reply.status === 503) mishaps.unavailable++;
    else if (reply.status === 429) {
      mishaps.limited++;
      await sleep(1000 * Number(reply.headers.get('retry-after')));
    } else if (reply.status !== 200)
      throw new Error(`${request.path} answered ${reply.status}: ${reply.text}`);
    else if (dice.chance(SHARE_DROPPED)) mishaps.dropped++;
    else return JSON.parse(reply.text);
    return undefined;
  }

  async function untilAnswered(request: Request): Promise<unknown> {
    for (;;) {
      deadline.throwIfAborted();
      const answer = await attempt(request);
      if (answer !== undefined) return answer;
      await sleep(RETRY_MS);
    }
  }

  return {
    times,
    mishaps,
    /** Timed from the first try to the answer. Returns every answer that was received. */
    async timed<T>(kind: string, request: Request): Promise<[T, ...T[]]> {
      const started = performance.now();
      const copies = dice.chance(SHARE_REPEATED) ? [request, request] : [request];
      mishaps.repeated += copies.length - 1;
      const answers = await Promise.all(copies.map((copy) => untilAnswered(copy)));
      if (!times.has(kind)) times.set(kind, []);
      times.get(kind)?.push(performance.now() - started);
      return answers as [T, ...T[]];
    },
  };
}
export type Client = ReturnType<typeof createClient>;
