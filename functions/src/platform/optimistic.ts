// Two people who write in one chat at once read the same documents and then both want to change
// them. With locks that is a deadlock, which Firestore has to break and the emulator waits out for
// seconds. Here nothing is locked: the commit holds only if what was read has not changed.
import { setTimeout as delay } from 'node:timers/promises';
import type {
  DocumentData,
  DocumentReference,
  DocumentSnapshot,
  PartialWithFieldValue,
  SetOptions,
  Timestamp,
  UpdateData,
  WithFieldValue,
} from 'firebase-admin/firestore';
import { requireNotGivenUp } from './database-guard';
import { busy, errorCode } from './errors';
import { db, type Reader, type Writer } from './firebase';
import { inTurn } from './in-turn';

const ATTEMPTS = 20;
const BACKOFF_STEP_MS = 20;
// gRPC's NOT_FOUND, ALREADY_EXISTS, FAILED_PRECONDITION and ABORTED.
const LOST_RACE = new Set<unknown>([5, 6, 9, 10]);

/** One try at the work. It must write every document that it reads by `getAll`. */
export class UnlockedTransaction implements Reader, Writer {
  private readonly batch = db.batch();
  /** The documents read and not yet written, each with its last change, or null if absent. */
  private readonly unguarded = new Map<string, Timestamp | null>();
  private hasWrites = false;

  constructor(
    readonly isFirstTry: boolean,
    private readonly readAhead: DocumentSnapshot[],
  ) {}

  /** For documents that the work does not write, and whose change would not undo it. */
  readonly unwatched: Reader = {
    getAll: async (...refs) => {
      const held = refs.flatMap(
        ({ path }) => this.readAhead.find(({ ref }) => ref.path === path) ?? [],
      );
      return held.length === refs.length ? held : db.getAll(...refs);
    },
  };

  async getAll(...refs: DocumentReference[]): Promise<DocumentSnapshot[]> {
    const found = await this.unwatched.getAll(...refs);
    for (const { ref, updateTime } of found) this.unguarded.set(ref.path, updateTime ?? null);
    return found;
  }

  create<T>(ref: DocumentReference<T>, data: WithFieldValue<T>): void {
    this.guard(ref);
    this.batch.create(ref, data);
  }

  update<T>(ref: DocumentReference<T>, data: UpdateData<DocumentData>): void {
    const lastUpdateTime = this.guard(ref);
    this.batch.update(ref, data, lastUpdateTime ? { lastUpdateTime } : { exists: true });
  }

  /** Only an update can be conditional, so a document that was read keeps any field left out. */
  set<T>(ref: DocumentReference<T>, data: WithFieldValue<T>, options: SetOptions = {}): void {
    const read = this.unguarded.get(ref.path);
    if (read !== undefined)
      return read ? this.update(ref, data as DocumentData) : this.create(ref, data);
    this.guard(ref);
    this.batch.set(ref, data as PartialWithFieldValue<T>, options);
  }

  delete<T>(ref: DocumentReference<T>): void {
    const lastUpdateTime = this.guard(ref);
    this.batch.delete(ref, lastUpdateTime ? { lastUpdateTime } : {});
  }

  /** For a document that was read, but turns out to need no write and no watching. */
  release({ path }: { path: string }): void {
    this.unguarded.delete(path);
  }

  /** False when someone else got there first. */
  async commit(): Promise<boolean> {
    if (!this.hasWrites) return true;
    if (this.unguarded.size > 0) throw new Error('A document was read and not written.');
    requireNotGivenUp();
    return this.batch.commit().then(
      () => true,
      (error: unknown) =>
        LOST_RACE.has(errorCode(error)) ? false : Promise.reject(error as Error),
    );
  }

  private guard({ path }: { path: string }) {
    const read = this.unguarded.get(path);
    this.unguarded.delete(path);
    this.hasWrites = true;
    return read;
  }
}

async function untilCommitted<T>(
  work: (transaction: UnlockedTransaction) => Promise<T>,
  readAhead: DocumentSnapshot[],
): Promise<T> {
  for (let tries = 1; tries <= ATTEMPTS; tries++) {
    const attempt = new UnlockedTransaction(tries === 1, tries === 1 ? readAhead : []);
    const result = await work(attempt);
    if (await attempt.commit()) return result;
    await delay(Math.random() * tries * BACKOFF_STEP_MS);
  }
  throw busy();
}

/**
 * Like `transact`, for work that writes every document it reads. A query is not watched, so one of
 * those documents must change whenever its result does. Within an instance, work on one subject
 * takes turns instead of racing. A first try that need not wait starts from `readAhead`.
 */
export function transactWithoutLocks<T>(
  subject: number,
  work: (transaction: UnlockedTransaction) => Promise<T>,
  readAhead: DocumentSnapshot[] = [],
): Promise<T> {
  return inTurn(subject, (hasWaited) => untilCommitted(work, hasWaited ? [] : readAhead));
}
