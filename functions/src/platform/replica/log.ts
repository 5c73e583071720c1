import {
  FieldValue,
  type QueryDocumentSnapshot,
  Timestamp,
  type Transaction,
} from 'firebase-admin/firestore';
import { collection } from '../firebase';
import { isThrowaway } from '../throwaways';
import type { Change, ReplicaName } from './definition';

export interface LogEntry extends Change {
  format: number;
  at: Timestamp;
  /** On a tombstone, since `bytes` has no index. */
  removes?: true;
}
export type LoggedChange = QueryDocumentSnapshot<LogEntry>;

/** A server timestamp is taken before its commit, so an entry can appear behind a cursor. */
export const OVERLAP_SECONDS = 5;

export const overlapStart = (cursor: Timestamp) =>
  new Timestamp(cursor.seconds - OVERLAP_SECONDS, cursor.nanoseconds);

export const isAfter = (a: Timestamp, b: Timestamp) =>
  (a.seconds - b.seconds || a.nanoseconds - b.nanoseconds) > 0;

export const logOf = ({ name }: ReplicaName) => collection<LogEntry>(`replicas/${name}/log`);

export function appendChange(source: ReplicaName, transaction: Transaction, change: Change) {
  const { id, version, bytes } = change;
  if (isThrowaway(id)) return;
  const at = FieldValue.serverTimestamp();
  const entry = { id, version, bytes, format: source.format, at };
  transaction.set(logOf(source).doc(), { ...entry, ...(!bytes && { removes: true }) });
}

/** The entries in the order to apply them, so that each member's winning one comes last. */
export function inOrder(entries: LoggedChange[]): LogEntry[] {
  return entries
    .map((entry) => ({ change: entry.data(), committed: entry.createTime }))
    .sort(
      (a, b) => a.change.version - b.change.version || (isAfter(a.committed, b.committed) ? 1 : -1),
    )
    .map(({ change }) => change);
}
