import type { Transaction } from 'firebase-admin/firestore';
import { requireNotGivenUp } from './database-guard';
import { errorCode } from './errors';
import { db } from './firebase';

const RESTARTS = 3;

/**
 * Under contention the SDK can go on using a transaction that was aborted, because its transport sends
 * a failed read again whatever the failure was. The emulator answers that with gRPC's INVALID_ARGUMENT,
 * which the SDK does not retry. Nothing is committed with this status, so starting again is safe, and
 * a request that really is invalid only fails a few times more.
 */
const INVALID_ARGUMENT = 3;

export async function transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  async function attempt(transaction: Transaction) {
    const result = await work(transaction);
    requireNotGivenUp();
    return result;
  }
  for (let restarts = 0; ; restarts++) {
    try {
      return await db.runTransaction(attempt, { maxAttempts: 10 });
    } catch (error) {
      if (errorCode(error) !== INVALID_ARGUMENT || restarts === RESTARTS) throw error;
    }
  }
}
