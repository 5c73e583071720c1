import { FieldPath } from 'firebase-admin/firestore';
import { FileReply } from '../../../platform/http/file-reply';
import { route } from '../../../platform/http/route';
import type { TransparencyMonth } from '../../../shared/api/transparency';
import {
  FLAG_OUTCOMES,
  REPORT_CATEGORIES,
  SANCTION_KINDS,
  SMALLEST_FIGURE,
} from '../../../shared/moderation';
import { recordOf } from '../../../shared/records';
import { moderationDays, type Totals } from './daily-totals';

/** This one, and a year before it. */
const MONTHS = 13;
/** A request that began before midnight may commit this long after it. */
const SETTLE_MS = 60_000;

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
const shown = (count: number) => (count < SMALLEST_FIGURE ? null : count);

/** The one hidden part could be had from the total by subtraction. */
const totalOf = (parts: number[]) =>
  parts.filter((part) => shown(part) === null).length === 1 ? null : shown(sum(parts));

function medianWait(totals: Totals): number | null {
  const waits = Object.entries(totals)
    .flatMap(([name, count]) =>
      name.startsWith('waited_')
        ? Array<number>(count).fill(Number(name.slice('waited_'.length)))
        : [],
    )
    .sort((a, b) => a - b);
  return shown(waits.length) && (waits[Math.floor((waits.length - 1) / 2)] ?? null);
}

function monthView(month: string, totals: Totals): TransparencyMonth {
  const count = (name: string) => totals[name] ?? 0;
  const ruled = count('appeals_accepted') + count('appeals_denied');
  return {
    month,
    reports: totalOf(REPORT_CATEGORIES.map((each) => count(`reported_${each}`))),
    categories: recordOf(REPORT_CATEGORIES, (each) => shown(count(`reported_${each}`))),
    automatic_flags: shown(count('automatic')),
    decisions: totalOf(FLAG_OUTCOMES.map((each) => count(`outcome_${each}`))),
    outcomes: recordOf(FLAG_OUTCOMES, (each) => shown(count(`outcome_${each}`))),
    removals: shown(count('removals')),
    appeals: shown(count('appeals')),
    appeals_accepted_percent: shown(ruled) && Math.round((100 * count('appeals_accepted')) / ruled),
    median_minutes_to_decision: medianWait(totals),
    sanctions_without_report: recordOf(SANCTION_KINDS, (each) =>
      shown(count(`unreported_${each}`)),
    ),
    notices: shown(count('notices')),
  };
}

/** Anyone may ask, so each instance reads a finished month only once. */
const finished = new Map<string, Totals>();

async function loadMonth(month: string, now: Date): Promise<Totals> {
  const known = finished.get(month);
  if (known) return known;
  const days = moderationDays
    .orderBy(FieldPath.documentId())
    .startAt(`${month}-01`)
    .endAt(`${month}-31`);
  const totals: Totals = {};
  for (const day of (await days.get()).docs) {
    for (const [name, count] of Object.entries(day.data()))
      totals[name] = (totals[name] ?? 0) + count;
  }
  if (month < new Date(now.getTime() - SETTLE_MS).toISOString().slice(0, 7))
    finished.set(month, totals);
  return totals;
}

/** From the first month in which anything happened, and always with this one. */
async function loadMonths(now: Date): Promise<TransparencyMonth[]> {
  const months = await Promise.all(
    Array.from({ length: MONTHS }, async (_, back) => {
      const month = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - back))
        .toISOString()
        .slice(0, 7);
      return { month, totals: await loadMonth(month, now) };
    }),
  );
  const oldest = months.findLastIndex(({ totals }) => Object.keys(totals).length > 0);
  return months
    .slice(0, Math.max(oldest, 0) + 1)
    .map(({ month, totals }) => monthView(month, totals));
}

const cellsOf = (month: TransparencyMonth) =>
  Object.entries(month).flatMap(([name, value]): [string, string | number | null][] =>
    value !== null && typeof value === 'object'
      ? Object.entries(value).map(([part, count]) => [`${name}_${part}`, count])
      : [[name, value]],
  );

export const transparencyRoutes = [
  route('GET /v1/transparency', ({ now }) => loadMonths(now)),

  route('GET /v1/transparency.csv', async ({ now }) => {
    const rows = (await loadMonths(now)).map(cellsOf);
    // Only our own names and numbers, so nothing needs quoting.
    const lines = [
      rows[0]?.map(([name]) => name),
      ...rows.map((row) => row.map(([, value]) => value)),
    ];
    const text = lines.map((line) => `${line?.join(',')}\r\n`).join('');
    return FileReply.ofText(text, 'text/csv; charset=utf-8', 'transparency.csv');
  }),
];
