import type { Query, Timestamp } from 'firebase-admin/firestore';
import { DAY_MS } from '../../shared/limits';
import type { Change, ReplicaSource } from './definition';
import { inOrder, isAfter, type LoggedChange, logOf } from './log';
import { countRows, deleteAll, type Manifest, publish, readManifest } from './manifest';
import { rebuildReplica } from './rebuild';
import { readShards, type Shard, shardsOf, unpack, writeShards } from './shards';

/** Folded entries stay this long, so that an instance which idles for less need not reload. */
const KEEP_LOG_MS = 10 * 60_000;
/** A compaction costs several writes, so it waits until the log is this old or this long. */
const DUE = { ageMs: 60 * 60_000, entries: 200 };
/** Longer than any compaction or rebuild takes between writing a shard and publishing it. */
const ORPHAN_MS = 60 * 60_000;
/** For this long after midnight, a run looks for orphans in any case. */
const DAILY_SWEEP_MS = 10 * 60_000;

/** Rewrites the shards that the changes touch. Null when one of them is gone. */
async function fold(source: ReplicaSource, shards: Shard[], changes: Change[], written: Shard[]) {
  const folded: Shard[] = [];
  for (let index = 0; index < Math.max(1, shards.length); index++) {
    const old = shards.slice(index, index + 1);
    const from = index === 0 ? 0 : (old[0]?.first_id ?? 0);
    const until = shards[index + 1]?.first_id ?? Infinity;
    const own = changes.filter(({ id }) => id >= from && id < until);
    if (own.length === 0) {
      folded.push(...old);
      continue;
    }
    const packed = await readShards(source, old);
    if (!packed) return null;
    const byId = new Map<number, Buffer | null>();
    for (const each of packed) unpack(each, (id, bytes) => byId.set(id, bytes));
    for (const { id, bytes } of own) byId.set(id, bytes);
    const rows = [...byId].flatMap(([id, bytes]) => (bytes ? [{ id, bytes }] : []));
    const parts = await writeShards(source, rows);
    written.push(...parts);
    folded.push(...parts);
  }
  return folded;
}

function raisedFloor(floor: Timestamp, entries: LoggedChange[], now: Date): Timestamp {
  return entries
    .map(({ createTime }) => createTime)
    .filter((time) => time.toMillis() <= now.getTime() - KEEP_LOG_MS)
    .reduce((latest, time) => (isAfter(time, latest) ? time : latest), floor);
}

async function advance(source: ReplicaSource, base: Manifest | undefined, now: Date) {
  const { docs: entries, readTime: through } = await logOf(source).get();
  const rebuild = async () => ({ entries, standing: await rebuildReplica(source) });
  if (base?.format !== source.format) return rebuild();

  const changes = inOrder(entries.filter(({ createTime }) => isAfter(createTime, base.through)));
  if (changes.some(({ format }) => format !== source.format)) return rebuild();
  const floor = raisedFloor(base.floor, entries, now);
  if (changes.length === 0 && floor === base.floor) return { entries, standing: base };

  const written: Shard[] = [];
  const shards = await fold(source, base.shards, changes, written);
  const standing = await publish(source, written, (current) =>
    shards && current?.generation === base.generation
      ? {
          ...base,
          generation: base.generation + 1,
          through,
          floor,
          shards,
          rows: countRows(shards),
        }
      : current,
  );
  const damaged = !shards && standing?.generation === base.generation;
  return damaged ? rebuild() : { entries, standing };
}

/** Shards of a run that died before it could publish them. */
async function deleteOrphans(source: ReplicaSource): Promise<void> {
  const { docs, readTime } = await shardsOf(source).select().get();
  const old = docs.filter(
    ({ createTime }) => readTime.toMillis() - createTime.toMillis() > ORPHAN_MS,
  );
  if (old.length === 0) return;
  const used = new Set((await readManifest(source)).manifest?.shards.map(({ name }) => name));
  await deleteAll(old.filter(({ id }) => !used.has(id)).map(({ ref }) => ref));
}

/** A removal makes it due at once, so that nothing of an erased member lingers. */
async function isDue(source: ReplicaSource, now: Date): Promise<boolean> {
  const log = logOf(source);
  const count = async (query: Query) => (await query.count().get()).data().count;
  const [all, old, removals] = await Promise.all([
    count(log),
    count(log.where('at', '<=', new Date(now.getTime() - DUE.ageMs))),
    count(log.where('removes', '==', true)),
  ]);
  return all >= DUE.entries || old + removals > 0;
}

/** Of two runs at once, one publishes and the other discards its work. */
export async function compactReplica(source: ReplicaSource, now: Date): Promise<void> {
  const { entries, standing } = await advance(source, (await readManifest(source)).manifest, now);
  if (!standing) return;
  const spent = entries.filter(({ createTime }) => !isAfter(createTime, standing.floor));
  await deleteAll(spent.map(({ ref }) => ref));
  await deleteOrphans(source);
}

export async function compactIfDue(source: ReplicaSource, now: Date): Promise<void> {
  if (await isDue(source, now)) await compactReplica(source, now);
  // The log of a quiet site can stay empty for weeks.
  else if (now.getTime() % DAY_MS < DAILY_SWEEP_MS) await deleteOrphans(source);
}
