// The loops that visit members one by one in every search, so they are written for the compiler.
// Constants are copied to locals, and little branches on the data, since one wrong prediction costs
// more than all of a row's arithmetic: `>>> 31` turns a negative difference into 1.
import { squaredChord } from './geometry';
import { MISS } from './misses';
import type { PoolTable, Shortlist } from './pool-table';
import type { Seeker } from './seeker';

/** Appends the slots whose bits are set in both, all with one miss. The words start at `firstSlot`. */
export function append(
  list: Shortlist,
  some: Int32Array,
  among: Int32Array,
  firstSlot: number,
  miss: number,
): void {
  const { slots } = list;
  let { length } = list;
  for (let word = 0; word < some.length; word++) {
    const last = firstSlot + 32 * word + 31;
    for (let bits = some[word]! & among[word]!; bits !== 0; bits &= (bits - 1) | 0) {
      slots[length++] = last - Math.clz32(bits & (0 - bits));
    }
  }
  list.misses.fill(miss, list.length, length);
  list.length = length;
}

/** Adds the radius's miss to the list from `start` on, and drops those who then have `tooMany`. */
export function narrowByRadius(
  list: Shortlist,
  start: number,
  table: PoolTable,
  seeker: Seeker,
  tooMany: number,
): void {
  const km = seeker.filters.radius_km;
  if (km === null) return;
  const { positions } = table.columns;
  const { x, y, z } = seeker.vector;
  const limit = squaredChord(km);
  // Someone with no location is near nobody, which `isWithin` knows.
  const margin = seeker.point ? seeker.marginAt(limit) : Infinity;
  const radiusMiss = MISS.radius;
  const { slots, misses, length: listed } = list;

  let length = start;
  for (let index = start; index < listed; index++) {
    const slot = slots[index]!;
    const at = Math.imul(slot, 3);
    const dx = positions[at]! - x;
    const dy = positions[(at + 1) | 0]! - y;
    const dz = positions[(at + 2) | 0]! - z;
    const excess = dx * dx + dy * dy + dz * dz - limit;
    let tooFar = +(excess > 0);
    if (Math.abs(excess) <= margin) tooFar = seeker.isWithin(table, slot, km) ? 0 : 1;
    const missed = (misses[index]! + ((0 - tooFar) & radiusMiss)) | 0;
    slots[length] = slot;
    misses[length] = missed;
    length = (length + ((missed - tooMany) >>> 31)) | 0;
  }
  list.length = length;
}
