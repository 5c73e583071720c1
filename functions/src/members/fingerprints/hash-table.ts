// The first pass: the hashes of every stored photo's keypoints, scanned for those that a new photo has.
import { setImmediate as giveWay } from 'node:timers/promises';
import type { RowIndex } from '../../platform/replica/definition';
import { keypointsIn } from './image/fingerprint';
import { type FreshKeypoint, likelyHashes, STORED_KEYPOINTS } from './image/keypoints';

export interface Candidate {
  photoId: number;
  memberId: number;
  votes: number;
}

const ID_BYTES = 6;
/** About a millisecond's scanning, after which other requests get their turn. */
const PHOTOS_PER_BLOCK = 8192;
/** One hash in common is often chance. */
const LEAST_VOTES = 2;
/** Each costs a read. Only a wave, or an event's wall, has more. */
const MOST_CANDIDATES = 200;
const FILTER_BITS = 20;

/** The member's id, and then the hashes. A photo that has too few repeats its last. */
export function encodeRow(memberId: number, fingerprint: Buffer): Buffer {
  const keypoints = keypointsIn(fingerprint);
  const row = Buffer.alloc(ID_BYTES + 4 * STORED_KEYPOINTS);
  let at = row.writeUIntLE(memberId, 0, ID_BYTES);
  for (let index = 0; index < STORED_KEYPOINTS; index++) {
    at = row.writeInt32LE(keypoints[Math.min(index, keypoints.length - 1)]!.hash, at);
  }
  return row;
}

const newBlock = () => ({
  /** Zero in a free slot. */
  photoIds: new Float64Array(PHOTOS_PER_BLOCK),
  memberIds: new Float64Array(PHOTOS_PER_BLOCK),
  hashes: new Int32Array(PHOTOS_PER_BLOCK * STORED_KEYPOINTS),
});
type Block = ReturnType<typeof newBlock>;

const filterBit = (hash: number) => Math.imul(hash, 0x9e3779b1) >>> (32 - FILTER_BITS);

/** Which keypoint each hash may be, behind a bit set that turns nearly all others away more cheaply. */
function wantedFrom(keypoints: FreshKeypoint[]) {
  const filter = new Int32Array(2 ** (FILTER_BITS - 5));
  const keypointOf = new Map<number, FreshKeypoint>();
  for (const keypoint of keypoints) {
    for (const hash of likelyHashes(keypoint)) {
      keypointOf.set(hash, keypoint);
      filter[filterBit(hash) >>> 5]! |= 1 << filterBit(hash);
    }
  }
  return { filter, keypointOf };
}

function scan(block: Block, { filter, keypointOf }: ReturnType<typeof wantedFrom>): Candidate[] {
  const { hashes, photoIds, memberIds } = block;
  const found: Candidate[] = [];
  for (let slot = 0; slot < PHOTOS_PER_BLOCK; slot++) {
    if (photoIds[slot] === 0) continue;
    let voters: Set<FreshKeypoint> | undefined;
    for (let at = slot * STORED_KEYPOINTS, end = at + STORED_KEYPOINTS; at < end; at++) {
      const bit = filterBit(hashes[at]!);
      if ((filter[bit >>> 5]! & (1 << bit)) === 0) continue;
      const keypoint = keypointOf.get(hashes[at]!);
      if (keypoint) (voters ??= new Set()).add(keypoint);
    }
    if (voters && voters.size >= LEAST_VOTES)
      found.push({ photoId: photoIds[slot]!, memberId: memberIds[slot]!, votes: voters.size });
  }
  return found;
}

/** A photo never moves to another slot, so the table may change while a scan is giving way. */
export class HashTable implements RowIndex {
  private readonly blocks: Block[] = [];
  private readonly slots = new Map<number, number>();
  private readonly freed: number[] = [];

  private blockOf(slot: number): Block {
    return (this.blocks[Math.floor(slot / PHOTOS_PER_BLOCK)] ??= newBlock());
  }

  set(photoId: number, row: Buffer): void {
    const slot = this.slots.get(photoId) ?? this.freed.pop() ?? this.slots.size;
    this.slots.set(photoId, slot);
    const [block, at] = [this.blockOf(slot), slot % PHOTOS_PER_BLOCK];
    block.photoIds[at] = photoId;
    block.memberIds[at] = row.readUIntLE(0, ID_BYTES);
    for (let index = 0; index < STORED_KEYPOINTS; index++) {
      block.hashes[at * STORED_KEYPOINTS + index] = row.readInt32LE(ID_BYTES + 4 * index);
    }
  }

  delete(photoId: number): void {
    const slot = this.slots.get(photoId);
    if (slot === undefined) return;
    this.blockOf(slot).photoIds[slot % PHOTOS_PER_BLOCK] = 0;
    this.slots.delete(photoId);
    this.freed.push(slot);
  }

  /** The photos that are worth the strict check, the likeliest first. */
  async candidatesFor(keypoints: FreshKeypoint[]): Promise<Candidate[]> {
    const wanted = wantedFrom(keypoints);
    const found: Candidate[] = [];
    for (const block of this.blocks) {
      await giveWay();
      found.push(...scan(block, wanted));
    }
    return found.sort((a, b) => b.votes - a.votes).slice(0, MOST_CANDIDATES);
  }
}
