import { randomUUID } from 'node:crypto';
import { startDataSuite } from '../shared/data-suite';
import { fine, table, whole } from '../shared/report';
import { monthlyTable } from './month';

/** Reads plus three times writes, since a write costs three times as much. */
const TARGET = 1730;

/** With an emulator suite's settings in the environment, it uses a database of its own there. */
async function reachEmulators(): Promise<void> {
  if (!process.env.FIRESTORE_EMULATOR_HOST) await startDataSuite(['auth', 'firestore', 'storage']);
  Object.assign(process.env, { FIRESTORE_DATABASE_ID: `cost-${randomUUID()}`, LOG_LEVEL: 'error' });
}

export async function run({ json, args }: { json: boolean; args: string[] }): Promise<void> {
  await reachEmulators();
  const { sumOf } = await import('./ledger');
  const { EMAILS, PUSHES } = await import('./background');
  const { playDay } = await import('./play-day');
  const { rows, requests, idle } = await playDay({ isSlowChat: args.includes('--slow-chat') });
  const [day, idleDay] = [sumOf(rows), sumOf(idle)];
  const weighted = day.reads + 3 * day.writes;

  const actions = rows.map(({ action, isCounted, times, reads, writes }) => [
    action,
    isCounted ? 'Counted' : 'Metered',
    ...[times, reads, writes].map(fine),
  ]);
  const total = ['All', '', '', whole(day.reads), whole(day.writes)];
  console.log(table(['A member’s day', 'Method', 'Times', 'Reads', 'Writes'], [...actions, total]));
  console.log(`
The day has ${whole(requests)} requests, and its writes include deletions. "Counted" rows come from the code, because
the emulator meters neither listeners, nor the rules' lookups, nor deletions by TTL. Triggers are called directly.
Reads plus three times writes come to ${whole(weighted)}. The target is at most ${whole(TARGET)}.
`);
  const schedules = idle.map((row) => [
    row.schedule,
    ...[row.runs, row.reads, row.writes].map(whole),
  ]);
  console.log(`${table(['An idle day of the site', 'Runs', 'Reads', 'Writes'], schedules)}\n`);

  const timesOf = (name: string) => rows.find(({ action }) => action === name)?.times ?? 0;
  const month = monthlyTable({
    day: { ...day, requests, pushes: timesOf(PUSHES), emails: timesOf(EMAILS) },
    idle: { ...idleDay, runs: idle.reduce((sum, { runs }) => sum + runs, 0) },
  });
  console.log(`${month}\n\nThe seconds and sizes in that table are assumptions.\n`);

  if (weighted > TARGET) process.exitCode = 1;
  const result = {
    day_reads: Math.round(day.reads),
    day_writes: Math.round(day.writes),
    day_requests: requests,
    idle_reads: idleDay.reads,
    idle_writes: idleDay.writes,
  };
  if (json) console.log(JSON.stringify(result));
}
