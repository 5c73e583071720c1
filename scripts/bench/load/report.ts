import { fine, table, whole } from '../shared/report';
import { percentile } from '../shared/statistics';
import type { Client } from './client';
import type { OutageFigures } from './outages';

export function loadTable({ times }: Client, seconds: number): string {
  const rows = [...times].map(([kind, ms]) => [
    kind,
    whole(ms.length),
    fine(ms.length / seconds),
    ...[0.5, 0.95, 0.99].map((share) => whole(percentile(ms, share))),
  ]);
  return table(['Request', 'Count', 'Per second', 'Median ms', '95th', '99th'], rows);
}

export function mishapsLine({ mishaps }: Client): string {
  return (
    `${mishaps.repeated} requests were sent twice at once, ${mishaps.dropped} replies were dropped, ` +
    `${mishaps.unreachable} tries met the killed process, ${mishaps.unavailable} got a 503 and ${mishaps.limited} a 429.`
  );
}

export function outagesTable(outages: OutageFigures[]): string {
  const rows = outages.map(
    ({ service, fault, statuses, slowestSeconds, problem, recoverySeconds }) => [
      `${service}, ${fault}`,
      statuses.join(', '),
      fine(slowestSeconds),
      problem ?? 'Nothing',
      fine(recoverySeconds),
    ],
  );
  return table(['Outage', 'Status', 'Slowest s', 'Health says', 'Recovery s'], rows);
}
