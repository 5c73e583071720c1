// The funnel's first two steps cost a decision no write of their own. They are counted by the day in the
// member's relation list, and when the day is over a job adds the lists' sums to the funnel's totals.
import { AggregateField, FieldPath, type Transaction } from 'firebase-admin/firestore';
import { collection, db } from '../../platform/firebase';
import { isThrowaway } from '../../platform/throwaways';
import { transact } from '../../platform/transact';
import { epochDay } from '../../shared/activity';
import type { FunnelWeek } from '../../shared/api/admin';
import { DAY_MS } from '../../shared/limits';
import { countInFunnel, FUNNEL_WEEKS, loadTotals, mondayOf } from '../../staff/funnel/funnel';
import { decisionOf, otherIn, type Pair, type PairChange } from './pairs';
import { type RelationList, relationLists } from './relations/relation-list';

type Step = 'decided' | 'likes_seen';

/** Longer than a request that began before midnight can take. */
const DAY_ENDS_AFTER_MS = 10 * 60_000;

/** The first day whose decisions are not in the totals. */
const progressRef = collection<{ next_day: number }>('meta').doc('funnel');

const DAYS_SHOWN = 7 * FUNNEL_WEEKS;

/**
 * The member's list after they have made decisions or taken them back. A change of mind is neither. An undo
 * comes off today's count, whenever the decision was made, so that deciding again does not count twice.
 */
export function withFunnelSteps(
  { funnel = {}, ...list }: RelationList,
  changes: PairChange[],
  memberId: number,
  now: Date,
): RelationList {
  const today = epochDay(now);
  let { decided, likes_seen } = funnel[today] ?? { decided: 0, likes_seen: 0 };
  const decisionsIn = (pair: Pair) => Number(decisionOf(pair, memberId) !== null);
  for (const { before, after } of isThrowaway(memberId) ? [] : changes) {
    const amount = decisionsIn(after) - decisionsIn(before);
    decided += amount;
    if (decisionOf(before, otherIn(before, memberId)) === 'like') likes_seen += amount;
  }
  const counts = { decided, likes_seen: Math.max(0, Math.min(likes_seen, decided)) };
  const kept = Object.entries({ ...funnel, [today]: counts }).filter(
    ([day, each]) => each.decided > 0 && Number(day) > today - DAYS_SHOWN,
  );
  return kept.length > 0 ? { ...list, funnel: Object.fromEntries(kept) } : list;
}

async function countStep(step: Step, days: number[]): Promise<number> {
  const sums = days.map((day) => {
    const sum = AggregateField.sum(new FieldPath('funnel', String(day), step));
    return relationLists.aggregate({ sum }).get();
  });
  return (await Promise.all(sums)).reduce((all, found) => all + found.data().sum, 0);
}

/** By week, from the first day up to the one before the last. */
function countDays(from: number, until: number) {
  const weeks = new Map<string, number[]>();
  for (let day = Math.max(from, until - DAYS_SHOWN); day < until; day++) {
    const week = mondayOf(new Date(day * DAY_MS));
    weeks.set(week, [...(weeks.get(week) ?? []), day]);
  }
  return Promise.all(
    Array.from(weeks, async ([week, days]) => {
      const decided = await countStep('decided', days);
      return { week, decided, likes_seen: decided && (await countStep('likes_seen', days)) };
    }),
  );
}

/** Until the job's first run, however late that comes, no day is in the totals. */
async function readNextDay(transaction?: Transaction): Promise<number> {
  const stored = await (transaction ? transaction.get(progressRef) : progressRef.get());
  return stored.data()?.next_day ?? 0;
}

/** The totals and the progress commit together, so each day is added exactly once. */
export async function addDaysToFunnel(now: Date): Promise<void> {
  const [from, until] = [await readNextDay(), epochDay(new Date(+now - DAY_ENDS_AFTER_MS))];
  if (from >= until) return;
  const counted = await countDays(from, until);
  await transact(async (transaction) => {
    if ((await readNextDay(transaction)) !== from) return;
    for (const { week, ...counts } of counted)
      if (counts.decided > 0) countInFunnel(transaction, counts, new Date(week));
    transaction.set(progressRef, { next_day: until });
  });
}

/** Oldest first, ending with this week. The days that are not in the totals yet are counted now. */
export async function loadFunnel(now: Date): Promise<FunnelWeek[]> {
  const [totals, from] = await db.runTransaction(
    async (transaction) =>
      [await loadTotals(transaction, now), await readNextDay(transaction)] as const,
    { readOnly: true },
  );
  const recent = await countDays(from, epochDay(now) + 1);
  return totals.map((total) => {
    const { decided = 0, likes_seen = 0 } = recent.find(({ week }) => week === total.week) ?? {};
    return {
      ...total,
      decided: total.decided + decided,
      likes_seen: total.likes_seen + likes_seen,
    };
  });
}
