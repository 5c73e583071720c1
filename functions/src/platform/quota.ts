import { FieldValue, Timestamp, type Transaction } from 'firebase-admin/firestore';
import { LRUCache } from 'lru-cache';
import { type Rate, type RateKey, RATES } from '../shared/limits';
import { addToDay, dailyTotal, type Hours, HOURS_KEPT_MS } from './daily-total';
import { rateLimited } from './errors';
import { collection, readAll } from './firebase';
import { transactWithoutLocks, type UnlockedTransaction } from './optimistic';

export interface Usage {
  /** When each use inside the window happened, in Unix milliseconds. */
  uses: number[];
  /** For a limit that also holds by the day. */
  hours?: Hours;
}

interface QuotaDocument extends Usage {
  expires_at: Timestamp;
}

// One document per limit and subject, so the limit itself bounds how often it is written.
export const quotas = collection<QuotaDocument>('quotas');
export const quotaRef = (key: RateKey, subject: string | number) => quotas.doc(`${subject}_${key}`);

const recentUses = (uses: readonly number[], rate: Rate, now: Date) =>
  uses.filter((time) => time > now.getTime() - rate.windowMs);

interface Use {
  /** How many uses are counted at once. It is one unless given. */
  amount?: number;
  /** For a limit that holds only until then, in Unix milliseconds. Nobody is asked to wait longer. */
  endsAt?: number;
}

/** The uses in the window with these added. Throws 429 when there is no room for them all. */
function admitUse(uses: readonly number[], rate: Rate, now: Date, use: Use = {}): number[] {
  const { amount = 1, endsAt = Infinity } = use;
  const recent = recentUses(uses, rate, now);
  const excess = recent.length + amount - rate.max;
  if (excess > 0) {
    const roomAt = (recent.sort((a, b) => a - b)[excess - 1] ?? now.getTime()) + rate.windowMs;
    throw rateLimited(rate, Math.min(roomAt, endsAt) - now.getTime());
  }
  return [...recent, ...Array<number>(amount).fill(now.getTime())];
}

/** Whether there is no room for this many more. */
export const isUsedUp = (stored: Usage | undefined, rate: Rate, now: Date, amount = 1) =>
  recentUses(stored?.uses ?? [], rate, now).length + amount > rate.max ||
  dailyTotal(stored?.hours, now) + amount > (rate.daily?.max ?? Infinity);

export function withUse(
  stored: Usage | undefined,
  rate: Rate,
  now: Date,
  use: Use = {},
): QuotaDocument {
  const hours = rate.daily && addToDay(stored?.hours, use.amount ?? 1, rate.daily, now);
  const uses = admitUse(stored?.uses ?? [], rate, now, use);
  const expires_at = Timestamp.fromMillis(now.getTime() + (hours ? HOURS_KEPT_MS : rate.windowMs));
  return { uses, ...(hours && { hours }), expires_at };
}

/**
 * Checks a sliding-window limit across all instances. Firestore wants a transaction's reads before
 * its writes, so the use is recorded by calling the returned function.
 */
export async function checkQuota(
  transaction: Transaction,
  key: RateKey,
  subject: string | number,
  now: Date,
  use?: Use,
): Promise<() => void> {
  const ref = quotaRef(key, subject);
  const admitted = withUse((await transaction.get(ref)).data(), RATES[key], now, use);
  return () => void transaction.set(ref, admitted);
}

/** Throws what `checkQuota` would, and counts nothing: for refusing before other limits are used. */
export async function requireRoom(key: RateKey, subject: string | number, now: Date) {
  withUse((await quotaRef(key, subject).get()).data(), RATES[key], now);
}

const instanceUses = new LRUCache<string, number[]>({ max: 20_000 });

/** Counts one use in this instance's memory. Throws 429 when there is no room for it. */
export function spendInstanceQuota(key: RateKey, subject: string | number, now: Date): void {
  const counter = `${subject}_${key}`;
  instanceUses.set(counter, admitUse(instanceUses.get(counter) ?? [], RATES[key], now));
}

/** Counts one use by a member, if this transaction commits. */
export async function spendQuotaIn(
  transaction: UnlockedTransaction,
  key: RateKey,
  memberId: number,
  now: Date,
) {
  const ref = quotaRef(key, memberId);
  const [stored] = await readAll(transaction, [ref]);
  transaction.set(ref, withUse(stored, RATES[key], now));
}

/** Counts one use by a member, whatever comes of it. Throws 429 when there is no room for it. */
export async function spendQuota(key: RateKey, memberId: number, now: Date): Promise<void> {
  const rate: Rate = RATES[key];
  if (rate.perInstance) {
    spendInstanceQuota(key, memberId, now);
  } else {
    await transactWithoutLocks(memberId, (transaction) =>
      spendQuotaIn(transaction, key, memberId, now),
    );
  }
}

/** Gives back the use that was recorded at `now`, when nothing came of it through our own fault. */
export async function refundQuota(key: RateKey, subject: string | number, now: Date) {
  await quotaRef(key, subject).update({ uses: FieldValue.arrayRemove(now.getTime()) });
}

/** Reads what one subject has used, and returns the write that counts it against another too. */
export async function carryQuota(transaction: Transaction, key: RateKey, from: string, to: string) {
  const carried = (await transaction.get(quotaRef(key, from))).data();
  return () => {
    if (!carried?.uses.length) return;
    const uses = FieldValue.arrayUnion(...carried.uses);
    transaction.set(quotaRef(key, to), { uses, expires_at: carried.expires_at }, { merge: true });
  };
}
