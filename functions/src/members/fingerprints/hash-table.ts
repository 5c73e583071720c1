// The first pass: the hashes of every stored photo's keypoints, in which a new photo's are looked up.
import type { RowIndex } from '../../platform/replica/definition';
import { keypointsIn } from './image/fingerprint';
import { type FreshKeypoint, likelyHashes, STORED_KEYPOINTS } from './image/keypoints';

export interface Candidate {
  photoId: number;
  memberId: number;
}

const ID_BYTES = 6;
export const ROW_BYTES = ID_BYTES + 4 * STORED_KEYPOINTS;
/** One hash in common is often chance. */
const LEAST_VOTES = 2;
/** Each costs a read. Only a wave, or an event's wall, has more. */
const MOST_CANDIDATES = 200;
const BUCKET_BITS = 22;

/** The member's id, and then the hashes. A photo that has too few repeats its last. */
export function encodeRow(memberId: number, fingerprint: Buffer): Buffer {
  const keypoints = keypointsIn(fingerprint);
  const row = Buffer.alloc(ROW_BYTES);
  let at = row.writeUIntLE(memberId, 0, ID_BYTES);
  for (let index = 0; index < STORED_KEYPOINTS; index++) {
    at = row.writeInt32LE(keypoints[Math.min(index, keypoints.length - 1)]!.hash, at);
  }
  return row;
}

const bucketOf = (hash: number) => Math.imul(hash, 0x9e3779b1) >>> (32 - BUCKET_BITS);

function enlarged<T extends Int32Array | Float64Array>(old: T, next: T): T {
  next.set(old);
  return next;
}

/**
 * Chains in typed arrays, since a Map of twelve million hashes would take many times the memory. Each
 * photo has a slot, and each of its hashes an entry. Slot 0 stays empty, so that entry 0 can end a chain.
 */
export class HashTable implements RowIndex {
  private readonly slots = new Map<number, number>();
  private slotsUsed = 1;
  /** By slot. A deleted photo's id is zero, and its entries stay until the instance next loads. */
  private photoIds = new Float64Array(0);
  private memberIds = new Float64Array(0);
  /** By entry. */
  private hashes = new Int32Array(0);
  private next = new Int32Array(0);
  /** By bucket. */
  private readonly first = new Int32Array(2 ** BUCKET_BITS);

  constructor(expectedPhotos = 0) {
    this.makeRoom(expectedPhotos);
  }

  private makeRoom(photos: number): void {
    const capacity = Math.ceil(1.1 * photos) + 100;
    this.photoIds = enlarged(this.photoIds, new Float64Array(capacity));
    this.memberIds = enlarged(this.memberIds, new Float64Array(capacity));
    this.hashes = enlarged(this.hashes, new Int32Array(capacity * STORED_KEYPOINTS));
    this.next = enlarged(this.next, new Int32Array(capacity * STORED_KEYPOINTS));
  }

  set(photoId: number, row: Buffer): void {
    // A photo's row never changes, but the log may repeat it.
    if (this.slots.has(photoId)) return;
    const slot = this.slotsUsed++;
    if (slot === this.photoIds.length) this.makeRoom(slot);
    this.slots.set(photoId, slot);
    this.photoIds[slot] = photoId;
    this.memberIds[slot] = row.readUIntLE(0, ID_BYTES);
    for (let index = 0; index < STORED_KEYPOINTS; index++) {
      const entry = slot * STORED_KEYPOINTS + index;
      const hash = row.readInt32LE(ID_BYTES + 4 * index);
      this.hashes[entry] = hash;
      this.next[entry] = this.first[bucketOf(hash)]!;
      this.first[bucketOf(hash)] = entry;
    }
  }

  delete(photoId: number): void {
    this.photoIds[this.slots.get(photoId) ?? 0] = 0;
    this.slots.delete(photoId);
  }

  /** The entries that have any of these hashes. */
  private entriesWith(hashes: number[]): number[] {
    const entries: number[] = [];
    for (const hash of hashes) {
      for (let entry = this.first[bucketOf(hash)]!; entry !== 0; entry = this.next[entry]!) {
        if (this.hashes[entry] === hash) entries.push(entry);
      }
    }
    return entries;
  }

  /** The photos that are worth the strict check, the likeliest first. */
  candidatesFor(keypoints: FreshKeypoint[]): Candidate[] {
    const votes = new Map<number, number>();
    // Each keypoint, on either side, votes once: a repeated pattern is no more evidence than one of it.
    const counted = new Set<number>();
    for (const keypoint of keypoints) {
      const voted = new Set<number>();
      for (const entry of this.entriesWith(likelyHashes(keypoint))) {
        const slot = Math.floor(entry / STORED_KEYPOINTS);
        if (!voted.has(slot) && !counted.has(entry)) votes.set(slot, (votes.get(slot) ?? 0) + 1);
        voted.add(slot);
        counted.add(entry);
      }
    }
    return [...votes]
      .filter(([slot, count]) => count >= LEAST_VOTES && this.photoIds[slot] !== 0)
      .sort(([, a], [, b]) => b - a)
      .slice(0, MOST_CANDIDATES)
      .map(([slot]) => ({ photoId: this.photoIds[slot]!, memberId: this.memberIds[slot]! }));
  }
}
