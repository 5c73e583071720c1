import { setTimeout as sleep } from 'node:timers/promises';
import { refreshFunctions } from '../build/functions';
import { refreshWeb } from '../build/web';
import { ALL_EMULATORS, DATA_EMULATORS, suitePaths, type Plan } from '../plan';
import { withLock } from '../processes/lock';
import { announce, findRunning } from '../running';
import { startSuite, SuiteBusy } from '../suite';
import { sampleCommunity } from './sample-community';

const TEST_SUITE = { name: 'test', portBlock: 1, community: sampleCommunity };

/** Keeps the test suite up for other `npm test` calls to use, until it is interrupted. */
export async function serveTestSuite(): Promise<never> {
  const suite = await startSuite({ ...TEST_SUITE, tolerant: true });
  announce(suite.plan);
  console.log(`Serving the test suite: ${suite.siteUrl} (environment: .local/test/env)`);
  return suite.failure;
}

/** Uses the served suite if there is one, and otherwise starts one for this run alone. */
export async function obtainTestSuite({ site }: { site: boolean }): Promise<Plan> {
  for (let tries = 0; ; tries++) {
    const served = findRunning(TEST_SUITE.name);
    if (served) return served;
    try {
      const emulators = site ? ALL_EMULATORS : DATA_EMULATORS;
      return (await startSuite({ ...TEST_SUITE, emulators })).plan;
    } catch (error) {
      if (!(error instanceof SuiteBusy)) throw error;
      if (tries === 0) console.log('Waiting for the test suite, which another command holds…');
      await sleep(1000);
    }
  }
}

/** Brings a running suite up to date with the source. Calls from several terminals take turns. */
export function refreshSite(plan: Plan): Promise<void> {
  return withLock(`${suitePaths(plan.name).lock}-build`, async () => {
    const builds = [refreshFunctions(plan), refreshWeb(plan, { served: true })];
    // The lock is held until both have ended, even when one fails early.
    await Promise.allSettled(builds);
    await Promise.all(builds);
  });
}
