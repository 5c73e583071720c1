import { getApps, initializeApp } from 'firebase-admin/app';
import { getAuth } from 'firebase-admin/auth';
import {
  type CollectionGroup,
  type CollectionReference,
  type DocumentReference,
  type DocumentSnapshot,
  getFirestore,
  type Query,
  type SetOptions,
  type Transaction,
  type WithFieldValue,
} from 'firebase-admin/firestore';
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

export const collectionGroup = <T>(name: string) => db.collectionGroup(name) as CollectionGroup<T>;

/** The part of a transaction that reads documents, with locks or without. The database has it too. */
export interface Reader {
  getAll(...refs: DocumentReference[]): Promise<DocumentSnapshot[]>;
}

/** The writes that a transaction has with locks and without. */
export interface Writer {
  create<T>(ref: DocumentReference<T>, data: WithFieldValue<T>): unknown;
  set<T>(ref: DocumentReference<T>, data: WithFieldValue<T>, options: SetOptions): unknown;
}

export const readQuery = <T>(query: Query<T>, transaction?: Transaction) =>
  transaction ? transaction.get(query) : query.get();

/** Reads documents of different types in one round trip. A missing one is undefined. */
export async function readAll<const T extends unknown[]>(
  reader: Reader,
  refs: { [I in keyof T]: DocumentReference<T[I]> },
): Promise<{ [I in keyof T]: T[I] | undefined }> {
  const snapshots = refs.length ? await reader.getAll(...(refs as DocumentReference[])) : [];
  return snapshots.map((snapshot) => snapshot.data()) as { [I in keyof T]: T[I] | undefined };
}
