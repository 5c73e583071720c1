import type { Timestamp } from 'firebase-admin/firestore';
import type { ReplicaSource } from './definition';
import { isAfter, type LoggedChange, logOf, overlapStart } from './log';

export interface Position {
  /** Every change committed up to this time has been read. */
  cursor: Timestamp;
  /** The `at` of each entry read so far that can still fall in the overlap, by document id. */
  recent: Map<string, Timestamp>;
}

export interface Tail {
  /** May repeat entries that were read before. */
  entries: LoggedChange[];
  next: Position;
}

function moveOn(recent: Position['recent'], entries: LoggedChange[], cursor: Timestamp): Tail {
  const start = overlapStart(cursor);
  const read = entries.map((entry) => [entry.id, entry.get('at') as Timestamp] as const);
  const kept = [...recent, ...read].filter(([, at]) => isAfter(at, start));
  return { entries, next: { cursor, recent: new Map(kept) } };
}

/** Everything past the cursor, with the whole overlap. */
export async function readWholeTail(source: ReplicaSource, cursor: Timestamp): Promise<Tail> {
  const { docs, readTime } = await logOf(source).where('at', '>', overlapStart(cursor)).get();
  return moveOn(new Map(), docs, readTime);
}

/** Counts the overlap, for one read, and fetches it only when it holds something new. */
export async function readTail(source: ReplicaSource, { cursor, recent }: Position): Promise<Tail> {
  const log = logOf(source);
  const known = [...recent.values()].filter((at) => !isAfter(at, cursor)).length;
  if (known === 0) return readWholeTail(source, cursor);

  const [fresh, overlap] = await Promise.all([
    log.where('at', '>', cursor).get(),
    log.where('at', '>', overlapStart(cursor)).where('at', '<=', cursor).count().get(),
  ]);
  if (overlap.data().count !== known) return readWholeTail(source, cursor);
  const earlier = isAfter(fresh.readTime, overlap.readTime) ? overlap.readTime : fresh.readTime;
  return moveOn(recent, fresh.docs, earlier);
}
