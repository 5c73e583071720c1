// What the public figures are made from. Each fact adds one to its day, in the transaction that makes it true.
import { FieldValue, type Timestamp } from 'firebase-admin/firestore';
import { collection, type Writer } from '../../../platform/firebase';
import { utcDay } from '../../../shared/age';
import type { Flag } from '../flags/flag-store';
import type { Sanction } from '../sanctions/standing';

/** Counts by name, such as `reported_scam`, `outcome_banned` or `waited_120` (minutes). */
export type Totals = Record<string, number>;

interface Fact {
  name: string;
  at: Timestamp;
}

export const moderationDays = collection<Totals>('moderationDays');

export const factsOfRaising = (flag: Flag): Fact[] => [
  {
    name: flag.reporter_id === null ? 'automatic' : `reported_${flag.category}`,
    at: flag.created_at,
  },
];

export function factsOfDeciding({ outcome, created_at, decided_at: at }: Flag): Fact[] {
  if (!outcome || !at) return [];
  const minutes = Math.max(0, Math.round((at.toMillis() - created_at.toMillis()) / 60_000));
  // Two digits keep the names few, and a median within 5%.
  return [
    { name: `outcome_${outcome}`, at },
    { name: `waited_${Number(minutes.toPrecision(2))}`, at },
  ];
}

/** Each has a key, by which the new ones can be told from those that were counted before. */
export function factsOfSanction({
  id,
  kind,
  flag_id,
  removed,
  created_at,
  appeals,
}: Sanction): (Fact & { key: string })[] {
  const facts = appeals.flatMap(({ seq, status, created_at, decided_at }) => [
    { key: `appeal/${seq}`, name: 'appeals', at: created_at },
    ...(decided_at ? [{ key: `ruling/${seq}`, name: `appeals_${status}`, at: decided_at }] : []),
  ]);
  // One that follows a flag is counted as that flag's outcome.
  if (!removed && flag_id !== null) return facts;
  const name = removed ? 'removals' : `unreported_${kind}`;
  return [{ key: `sanction/${id}`, name, at: created_at }, ...facts];
}

export const factsOfComplaint = (at: Timestamp): Fact[] => [{ name: 'notices', at }];

export function totalsByDay(facts: Fact[], days = new Map<string, Totals>()): Map<string, Totals> {
  for (const { name, at } of facts) {
    const day = utcDay(at.toDate());
    const totals = days.get(day) ?? {};
    totals[name] = (totals[name] ?? 0) + 1;
    days.set(day, totals);
  }
  return days;
}

export function addToDailyTotals(writer: Writer, facts: Fact[]): void {
  for (const [day, totals] of totalsByDay(facts)) {
    const increments = Object.entries(totals).map(
      ([name, count]) => [name, FieldValue.increment(count)] as const,
    );
    writer.set(moderationDays.doc(day), Object.fromEntries(increments), { merge: true });
  }
}
