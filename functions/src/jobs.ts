import { matchingJobs } from './matching/operations';
import { moderationJobs } from './moderation/operations';
import { noticeJobs } from './notices/operations';
import { clock } from './platform/clock';
import { logError } from './platform/log';

// Notices come last, because a mail or push outage makes them slow.
const JOBS = { ...matchingJobs, ...moderationJobs, ...noticeJobs };

/** What the schedule, the local launcher and the tests all call. One failure stops no other job. */
export async function runJobs(): Promise<void> {
  const failed: string[] = [];
  for (const [name, run] of Object.entries(JOBS)) {
    await run(clock.now()).catch((error: unknown) => {
      logError('job failed', error, { job: name });
      failed.push(name);
    });
  }
  if (failed.length > 0) throw new Error(`These jobs failed: ${failed.join(', ')}.`);
}
