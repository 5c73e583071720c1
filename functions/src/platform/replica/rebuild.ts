import type { ReplicaSource, Row } from './definition';
import { isAfter } from './log';
import { countRows, type Manifest, publish, readManifest } from './manifest';
import { writeShards } from './shards';

/** Safe beside writes: whatever commits while the source is read is in the log, past `through`. */
export async function rebuildReplica(source: ReplicaSource): Promise<Manifest> {
  const { readTime: through } = await readManifest(source);
  const rows: Row[] = [];
  for await (const row of source.readSource()) rows.push(row);
  const shards = await writeShards(source, rows);

  const standing = await publish(source, shards, (current): Manifest => {
    // Entries that these shards lack may have been deleted by now.
    if (current && isAfter(current.floor, through)) return current;
    const generation = (current?.generation ?? 0) + 1;
    const { format } = source;
    const rows = countRows(shards);
    return { format, generation, rebuilt: generation, through, floor: through, rows, shards };
  });
  const rebuiltMeanwhile = standing.rebuilt === standing.generation;
  return rebuiltMeanwhile ? standing : rebuildReplica(source);
}
