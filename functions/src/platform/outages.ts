// Google's SDKs go on retrying a dead service for a minute or more. A plain deadline would also
// cut off honest slow work, so work that takes long is given up only if a probe gets no answer.
import { setTimeout as delay } from 'node:timers/promises';
import { msg, t } from '../shared/i18n/translate';
import { ApiError, unavailable } from './errors';
import { logError } from './log';

const PROBE_AFTER_MS = 2000;
const PROBE_TIMEOUT_MS = 5000;
/** How long a failed probe turns work away, so that requests do not pile up behind the outage. */
const DOWN_FOR_MS = 1000;

const OUTAGE_MESSAGES = {
  database: msg('{site} cannot load or save anything right now. Please try again.'),
  'photo storage': msg('{site} cannot load or save photos right now. Please try again.'),
};

const after = <T>(ms: number, value: T) => delay(ms, value, { ref: false });

/** Gives the function that runs work on a service, and throws a 503 that names it when it is down. */
export function guardService(name: keyof typeof OUTAGE_MESSAGES, probe: () => Promise<unknown>) {
  const outage = () => unavailable(t(OUTAGE_MESSAGES[name]));
  let downUntil = 0;
  let probing: Promise<boolean> | undefined;

  async function probeOnce(): Promise<boolean> {
    const answered = probe().then(
      () => true,
      () => false,
    );
    const isUp = await Promise.race([answered, after(PROBE_TIMEOUT_MS, false)]);
    probing = undefined;
    if (!isUp) {
      downUntil = performance.now() + DOWN_FOR_MS;
      logError('a service is down', undefined, { service: name });
    }
    return isUp;
  }
  const isUp = () => (probing ??= probeOnce());

  return async <T>(work: () => Promise<T>): Promise<T> => {
    if (performance.now() < downUntil) throw outage();
    let timer: NodeJS.Timeout | undefined;
    const givenUp = new Promise<never>((_resolve, reject) => {
      const check = async () => ((await isUp()) ? timer?.refresh() : reject(outage()));
      timer = setTimeout(() => void check(), PROBE_AFTER_MS);
    });
    const done = work().catch(async (error: unknown) => {
      throw error instanceof ApiError || (await isUp()) ? error : outage();
    });
    try {
      return await Promise.race([done, givenUp]);
    } finally {
      clearTimeout(timer);
      timer = undefined;
    }
  };
}
