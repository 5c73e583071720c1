import { t } from '../../shared/i18n/translate';
import { coalesceRuns } from '../coalesce-runs';
import { unavailable } from '../errors';
import type { ReplicaDefinition, RowIndex } from './definition';
import { inOrder, isAfter, overlapStart } from './log';
import { type Position, readTail, readWholeTail } from './log-tail';
import { type Manifest, readManifest } from './manifest';
import { rebuildReplica } from './rebuild';
import { readShards, unpack } from './shards';

interface Copy<Index> {
  index: Index;
  rebuilt: number;
  position: Position;
  /** Of the members changed since loading. An entry that is behind a shard has a later one. */
  versions: Map<number, number>;
}

const SHARDS_PER_READ = 16;
const ATTEMPTS = 5;

async function loadShards<Index extends RowIndex>(
  definition: ReplicaDefinition<Index>,
  { shards, rows, rebuilt, through }: Manifest,
): Promise<Copy<Index> | null> {
  const index = definition.createIndex(rows);
  for (let start = 0; start < shards.length; start += SHARDS_PER_READ) {
    const packed = await readShards(definition, shards.slice(start, start + SHARDS_PER_READ));
    if (!packed) return null;
    for (const each of packed) unpack(each, (id, bytes) => index.set(id, bytes));
  }
  return { index, rebuilt, position: { cursor: through, recent: new Map() }, versions: new Map() };
}

/** Null when a compaction got in the way. */
async function load<Index extends RowIndex>(definition: ReplicaDefinition<Index>) {
  const { manifest: stored } = await readManifest(definition);
  const manifest = stored?.format === definition.format ? stored : await rebuildReplica(definition);
  const copy = await loadShards(definition, manifest);
  if (copy) return copy;
  const damaged = (await readManifest(definition)).manifest?.generation === manifest.generation;
  if (damaged) await rebuildReplica(definition);
  return null;
}

/** False when the log cannot bring this copy up to date. */
async function catchUp<Index extends RowIndex>(
  definition: ReplicaDefinition<Index>,
  copy: Copy<Index>,
): Promise<boolean> {
  const { cursor, recent } = copy.position;
  let tail = await readTail(definition, copy.position);
  // The floor rises before entries are deleted, so a manifest read after the log tells of any gap.
  let { manifest } = await readManifest(definition);
  if (manifest && recent.size > 0 && isAfter(manifest.floor, overlapStart(cursor))) {
    // In a count, a deleted entry could have hidden a new one.
    tail = await readWholeTail(definition, cursor);
    ({ manifest } = await readManifest(definition));
  }
  if (manifest?.rebuilt !== copy.rebuilt || isAfter(manifest.floor, cursor)) return false;

  // Below the floor, a row could outlast the tombstone that followed it.
  const { floor } = manifest;
  const changes = inOrder(tail.entries.filter(({ createTime }) => isAfter(createTime, floor)));
  if (changes.some(({ format }) => format !== definition.format)) {
    await rebuildReplica(definition);
    return false;
  }
  for (const { id, version, bytes } of changes) {
    if (version < (copy.versions.get(id) ?? 0)) continue;
    copy.versions.set(id, version);
    if (bytes) copy.index.set(id, bytes);
    else copy.index.delete(id);
  }
  copy.position = tail.next;
  return true;
}

/** Gives the function that brings one in-memory copy up to date and returns its index. */
export function openCopy<Index extends RowIndex>(definition: ReplicaDefinition<Index>) {
  let copy: Copy<Index> | null = null;
  return coalesceRuns(async (): Promise<Index> => {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      copy ??= await load(definition);
      if (copy && (await catchUp(definition, copy))) return copy.index;
      copy = null;
    }
    throw unavailable(t('{site} is briefly unavailable. Please try again.'));
  });
}
