export const NO_SLOT = -1;

/**
 * Numbers member ids 0, 1, 2… without gaps. A hash table in typed arrays, because a Map boxes each
 * 48-bit id and takes several times the memory.
 */
export class Slots {
  size = 0;
  /** By slot. */
  readonly ids: Float64Array;
  /** Open addressing with linear probing, at most half full. */
  private readonly buckets: Int32Array;
  private readonly shift: number;

  constructor(capacity: number) {
    const bits = Math.ceil(Math.log2(2 * capacity + 2));
    this.ids = new Float64Array(capacity);
    this.buckets = new Int32Array(2 ** bits).fill(NO_SLOT);
    this.shift = 32 - bits;
  }

  find(id: number): number {
    return this.buckets[this.bucketOf(id)]!;
  }

  add(id: number): number {
    this.ids[this.size] = id;
    this.buckets[this.bucketOf(id)] = this.size;
    return this.size++;
  }

  /** Gives the freed slot to the id in the last one. */
  remove(slot: number): void {
    this.vacate(this.bucketOf(this.ids[slot]!));
    const last = this.ids[--this.size]!;
    if (slot === this.size) return;
    this.buckets[this.bucketOf(last)] = slot;
    this.ids[slot] = last;
  }

  private home(id: number): number {
    return Math.imul(id ^ (id / 2 ** 32), 0x9e3779b1) >>> this.shift;
  }

  /** The bucket that holds the id, or the empty one where it would go. */
  private bucketOf(id: number): number {
    const { buckets, ids } = this;
    let bucket = this.home(id);
    while (buckets[bucket] !== NO_SLOT && ids[buckets[bucket]!] !== id) {
      bucket = (bucket + 1) & (buckets.length - 1);
    }
    return bucket;
  }

  /** Moves later entries back, so that no probe stops early at the gap. */
  private vacate(bucket: number): void {
    const { buckets, ids } = this;
    const mask = buckets.length - 1;
    let gap = bucket;
    for (let next = (gap + 1) & mask; buckets[next] !== NO_SLOT; next = (next + 1) & mask) {
      const fromHome = (next - this.home(ids[buckets[next]!]!)) & mask;
      if (fromHome < ((next - gap) & mask)) continue;
      buckets[gap] = buckets[next]!;
      gap = next;
    }
    buckets[gap] = NO_SLOT;
  }
}
