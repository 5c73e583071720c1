import type { Transaction } from 'firebase-admin/firestore';
import { requireNotGivenUp } from './database-guard';
import { busy } from './errors';
import { db } from './firebase';

const RESTARTS = 3;

/**
 * When a read loses a contest for a lock, the SDK may send it again inside the transaction that was
 * just aborted, and does not recognise the emulator's answer to that as worth another attempt.
 */
const wasClosed = (error: unknown) => String(error).includes('Transaction is invalid or closed');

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
      if (!wasClosed(error)) throw error;
      if (restarts === RESTARTS) throw busy();
    }
  }
}
