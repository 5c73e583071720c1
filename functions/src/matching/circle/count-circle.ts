import type { PoolTable } from '../pool/pool-table';
import { ABSENT, scan } from '../pool/scan';
import type { Seeker } from '../pool/seeker';
import { NO_SLOT } from '../pool/slots';

/** A scan without the seeker and those who are blocked in either direction. */
export function scanCircle(table: PoolTable, seeker: Seeker, blocked: number[]): Int32Array {
  const misses = scan(table, seeker);
  for (const id of [seeker.id, ...blocked]) {
    const slot = table.slotOf(id);
    if (slot !== NO_SLOT) misses[slot] = ABSENT;
  }
  return misses;
}

export function countPasses(misses: Int32Array): number {
  let count = 0;
  for (let slot = 0; slot < misses.length; slot++) count += +(misses[slot] === 0);
  return count;
}
