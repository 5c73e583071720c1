import { accountsOn, mailboxOf } from '../../../members/auth/mailboxes';
import { accessRef } from '../../../platform/access';
import { db, readAll } from '../../../platform/firebase';
import { type FraudTask, fraudTaskRef, fraudTasks } from '../../../platform/fraud-tasks';
import { logError } from '../../../platform/log';
import { transact } from '../../../platform/transact';
import { readScamBans, warn, WARNINGS_PER_TRANSACTION, withdraw } from './change-warnings';
import { findWriters } from './find-writers';
import { loadLastName } from './known-names';
import { fraudWarnings } from './warning-store';

/** How long a request, and the job, goes on. Both must leave room within their timeouts. */
const BUDGET_MS = { request: 8000, job: 80_000 } as const;

/** The accounts that a ban on this one is about. Staff do not share a mailbox's standing. */
async function accountsUnderBan(id: number, now: Date): Promise<number[]> {
  const { reportable } = await accountsOn(await mailboxOf(id, db), now);
  const others = reportable.filter((each) => each !== id);
  const access = await readAll(db, others.map(accessRef));
  return [id, ...others.filter((_, index) => (access[index]?.role ?? 'user') === 'user')];
}

/** False when `signal` has cut it short. */
async function inBatches<T>(items: T[], signal: AbortSignal, work: (batch: T[]) => Promise<void>) {
  for (let start = 0; start < items.length; start += WARNINGS_PER_TRANSACTION) {
    if (signal.aborted) return false;
    await work(items.slice(start, start + WARNINGS_PER_TRANSACTION));
  }
  return true;
}

/** Says whether the warnings now agree with the bans. Each run skips what an earlier one has done. */
async function settleOne({ member_id }: FraudTask, now: Date, signal: AbortSignal) {
  const accountIds = await accountsUnderBan(member_id, now);
  const { docs } = await fraudWarnings.where('account_ids', 'array-contains', member_id).get();
  const standing = docs.map((found) => found.data()).filter(({ withdrawn_at }) => !withdrawn_at);
  const bans = await transact((transaction) => readScamBans(transaction, accountIds));
  if (bans.length === 0)
    return inBatches(standing, signal, (batch) => withdraw(accountIds, batch, now));

  for (const id of accountIds) {
    const scammer = { id, accountIds, lastName: await loadLastName(id) };
    const warned = new Set(
      standing.flatMap((each) => (each.about_id === id ? each.member_id : [])),
    );
    for await (const writers of findWriters(id, warned)) {
      if (!(await inBatches(writers, signal, (batch) => warn(scammer, batch, now)))) return false;
    }
  }
  return true;
}

const dropUnlessRenewed = ({ member_id, nonce }: FraudTask) =>
  transact(async (transaction) => {
    const ref = fraudTaskRef(member_id);
    if ((await transaction.get(ref)).data()?.nonce === nonce) transaction.delete(ref);
  });

/** For the job. One failure stops no other task. */
export async function finishFraudWarnings(now: Date, signal = AbortSignal.timeout(BUDGET_MS.job)) {
  const failures: unknown[] = [];
  for (const found of (await fraudTasks.get()).docs) {
    if (signal.aborted) break;
    try {
      if (await settleOne(found.data(), now, signal)) await dropUnlessRenewed(found.data());
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
}

/** For a request that may have given or lifted a ban, which this cannot fail. The job does the rest. */
export const settleFraudWarnings = (now: Date) =>
  finishFraudWarnings(now, AbortSignal.timeout(BUDGET_MS.request)).catch((error: unknown) =>
    logError('fraud warnings were left to the job', error),
  );
