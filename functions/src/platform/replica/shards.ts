import { collection, db, readAll } from '../firebase';
import type { ReplicaSource, Row } from './definition';

/** A shard holds the ids from its `first_id` up to the next shard's. It is never rewritten. */
export interface Shard {
  name: string;
  first_id: number;
  rows: number;
}

// Half of Firestore's limit for a document, which leaves room for the row that crosses the line.
const SHARD_BYTES = 512 * 1024;
const ID_BYTES = 6;
const HEADER_BYTES = ID_BYTES + 4;

export const shardsOf = ({ name }: ReplicaSource) =>
  collection<{ packed: Buffer }>(`replicas/${name}/shards`);

const packedSize = (rows: Row[]) =>
  rows.reduce((sum, { bytes }) => sum + HEADER_BYTES + bytes.length, 0);

function pack(rows: Row[]): Buffer {
  const packed = Buffer.alloc(packedSize(rows));
  let at = 0;
  for (const { id, bytes } of rows) {
    at = packed.writeUIntLE(id, at, ID_BYTES);
    at = packed.writeUInt32LE(bytes.length, at);
    at += bytes.copy(packed, at);
  }
  return packed;
}

export function unpack(packed: Buffer, visit: (id: number, bytes: Buffer) => unknown): void {
  for (let at = 0; at < packed.length;) {
    const end = at + HEADER_BYTES + packed.readUInt32LE(at + ID_BYTES);
    visit(packed.readUIntLE(at, ID_BYTES), packed.subarray(at + HEADER_BYTES, end));
    at = end;
  }
}

/** Cuts into even parts, so that a shard which has just outgrown the limit leaves no sliver. */
function* evenParts(rows: Row[]): Generator<Row[]> {
  const total = packedSize(rows);
  const target = total / Math.ceil(total / SHARD_BYTES);
  let start = 0;
  let size = 0;
  for (const [index, { bytes }] of rows.entries()) {
    size += HEADER_BYTES + bytes.length;
    if (size < target && index < rows.length - 1) continue;
    yield rows.slice(start, index + 1);
    start = index + 1;
    size = 0;
  }
}

export async function writeShards(source: ReplicaSource, rows: Row[]): Promise<Shard[]> {
  const shards: Shard[] = [];
  for (const part of evenParts(rows.toSorted((a, b) => a.id - b.id))) {
    const ref = shardsOf(source).doc();
    await ref.set({ packed: pack(part) });
    shards.push({ name: ref.id, first_id: part[0]?.id ?? 0, rows: part.length });
  }
  return shards;
}

/** Null when one is gone, as happens once a newer manifest has replaced it. */
export async function readShards(source: ReplicaSource, shards: Shard[]): Promise<Buffer[] | null> {
  const found = await readAll(
    db,
    shards.map(({ name }) => shardsOf(source).doc(name)),
  );
  const packed = found.flatMap((shard) => (shard ? [shard.packed] : []));
  return packed.length === shards.length ? packed : null;
}
