// The triggers and jobs, which the benchmark calls itself, since it runs no Functions emulator.
import { setTimeout as delay } from 'node:timers/promises';
import { pool } from '../../../functions/src/dating/pool/pool';
import { sendNewMail } from '../../../functions/src/delivery/mail/send-queued-mail';
import { deliverNewPush } from '../../../functions/src/delivery/notifications/push/deliver-push';
import { runSchedule } from '../../../functions/src/jobs';
import { mailQueue } from '../../../functions/src/platform/mail/mail-queue';
import { pushQueue } from '../../../functions/src/platform/push-queue';
import { OVERLAP_SECONDS } from '../../../functions/src/platform/replica/log';
import { HOUR_MS } from '../../../functions/src/shared/limits';
import { accountDirectory } from '../../../functions/src/staff/admin/directory/account-directory';
import { profileDirectory } from '../../../functions/src/staff/admin/directory/profile-directory';
import { type Cost, costOf, type Ledger, scaled, sumOf } from './ledger';
import { betweenRuns } from './unmetered';

export const PUSHES = 'Pushes';
export const EMAILS = 'Emails';

const RUNS_A_DAY = [
  { schedule: 'delivery', runs: 1440 },
  { schedule: 'digests', runs: 288 },
  { schedule: 'upkeep', runs: 288 },
] as const;

/** What a job costs beyond what it costs with nothing to do, which a second run shows. */
export async function beyondIdle(run: () => Promise<unknown>): Promise<Cost> {
  return sumOf([await costOf(run), scaled(await costOf(run), -1)]);
}

export async function runTriggers(ledger: Ledger): Promise<void> {
  const [pushes, mails] = await Promise.all([pushQueue.get(), mailQueue.get()]);
  for (const { id } of pushes.docs) await ledger.meter(PUSHES, () => deliverNewPush(id));
  for (let sent = 0; sent < mails.size; sent++) await ledger.meter(EMAILS, sendNewMail);
}

const compactIn = (hours: number) => {
  const time = new Date(Date.now() + hours * HOUR_MS);
  const replicas = [pool, accountDirectory, profileDirectory];
  return costOf(() => Promise.all(replicas.map(({ compactIfDue }) => compactIfDue(time))));
};

/** The logs go by Firestore's own clock, and are read more dearly for some seconds after a change. */
export async function letLogsSettle(): Promise<void> {
  await delay(OVERLAP_SECONDS * 1000);
  await pool.read();
}

/** The run that empties the logs after an hour, less what a run costs anyway. */
export async function emptyLogs(): Promise<Cost> {
  return sumOf([await compactIn(1), scaled(await compactIn(2), -1)]);
}

/** What the whole site pays in a day on which nobody comes. */
export async function meterIdleSchedules() {
  const rows = [];
  for (const { schedule, runs } of RUNS_A_DAY) {
    await runSchedule(schedule);
    const metered = scaled(await costOf(() => runSchedule(schedule)), runs);
    rows.push({ schedule, runs, ...sumOf([metered, betweenRuns(runs)]) });
  }
  return rows;
}
