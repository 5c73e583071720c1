import { AsyncLocalStorage } from 'node:async_hooks';
import { getApps, initializeApp } from 'firebase-admin/app';
import { getAuth } from 'firebase-admin/auth';
import {
  type CollectionReference,
  type DocumentReference,
  getFirestore,
  type Transaction,
} from 'firebase-admin/firestore';
import { ApiError, unavailable } from './errors';
import { guardService } from './outages';
import { settings } from './settings';

export const app =
  getApps()[0] ?? initializeApp(settings.projectId ? { projectId: settings.projectId } : undefined);

export const auth = getAuth(app);
export const db = getFirestore(app, settings.databaseId);
// After a long outage, gRPC would otherwise wait up to two minutes before it tried again.
db.settings({ 'grpc.max_reconnect_backoff_ms': 2000 });

export function collection<T>(path: string): CollectionReference<T> {
  return db.collection(path) as CollectionReference<T>;
}

const guarded = guardService('database', () => db.doc('meta/probe').get());
const requests = new AsyncLocalStorage<{ givenUp: boolean }>();

/** Runs a request's work, and throws a 503 within seconds if Firestore is down. */
export function withDatabase<T>(work: () => Promise<T>): Promise<T> {
  const request = { givenUp: false };
  return guarded(() => requests.run(request, work)).catch((error: unknown) => {
    request.givenUp = error instanceof ApiError && error.status === 503;
    throw error;
  });
}

/** Someone who was told that a request failed must not find it carried out after the outage. */
export function requireNotGivenUp(): void {
  if (requests.getStore()?.givenUp) throw unavailable('The request was given up.');
}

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
      if (restarts === RESTARTS) throw unavailable('Earnest is busy. Please try again.');
    }
  }
}

/** Reads documents of different types in one round trip. A missing one is undefined. */
export async function readAll<const T extends unknown[]>(
  reader: Pick<Transaction, 'getAll'> | typeof db,
  refs: { [I in keyof T]: DocumentReference<T[I]> },
): Promise<{ [I in keyof T]: T[I] | undefined }> {
  const snapshots = refs.length ? await reader.getAll(...(refs as DocumentReference[])) : [];
  return snapshots.map((snapshot) => snapshot.data()) as { [I in keyof T]: T[I] | undefined };
}
