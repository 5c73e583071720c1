import type { ReplicaSource } from './definition';
import { openCopy } from './synced-copy';

export interface CheckResult {
  rows: number;
  /** Ids whose row is missing, surplus or different. */
  differing: number[];
}

/** Holds the copy's rows, and notes which of them change once `changed` has been cleared. */
class WatchedRows {
  readonly rows = new Map<number, Buffer>();
  readonly changed = new Set<number>();

  set(id: number, bytes: Buffer): void {
    if (!this.rows.get(id)?.equals(bytes)) this.changed.add(id);
    this.rows.set(id, bytes);
  }

  delete(id: number): void {
    if (this.rows.delete(id)) this.changed.add(id);
  }
}

/** Members who are edited during the check are left out, since either row may be right. */
export async function checkReplica(source: ReplicaSource): Promise<CheckResult> {
  const read = openCopy({ ...source, createIndex: () => new WatchedRows() });
  const held = await read();
  held.changed.clear();

  const unmatched = new Set(held.rows.keys());
  let rows = 0;
  for await (const { id, bytes } of source.readSource()) {
    rows++;
    if (held.rows.get(id)?.equals(bytes)) unmatched.delete(id);
    else unmatched.add(id);
  }
  const reloaded = (await read()) !== held;
  if (reloaded) return checkReplica(source);
  return { rows, differing: [...unmatched].filter((id) => !held.changed.has(id)) };
}
