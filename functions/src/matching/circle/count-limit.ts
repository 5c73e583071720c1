import { admitUse } from '../../platform/quota';
import { RATES } from '../../shared/limits';

// In memory, because a stored counter would cost more than the count that it guards.
const usesByMember = new Map<number, number[]>();

/** Throws 429 when the member has used up their counts on this instance. */
export function admitCount(memberId: number, now: Date): void {
  const uses = admitUse(usesByMember.get(memberId) ?? [], RATES.counts, now);
  // Inserting anew keeps the map in order of last use, so the idle are at its front.
  usesByMember.delete(memberId);
  usesByMember.set(memberId, uses);
  for (const [id, times] of usesByMember) {
    if ((times.at(-1) ?? 0) > now.getTime() - RATES.counts.windowMs) break;
    usesByMember.delete(id);
  }
}
