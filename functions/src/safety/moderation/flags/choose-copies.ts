import { spendFileQuota } from '../../../platform/file-quota';
import { fileSize } from '../../../platform/storage';
import { DAILY_FILES, MEGABYTE } from '../../../shared/limits';

/** Or someone could fill their profile with videos, so that one report of it left no room for the next. */
const KEPT_FOR_REPORTED_BYTES = (DAILY_FILES.max / 2) * MEGABYTE;

/**
 * Which files a flag may copy within this member's daily limit, which they then count against. The one
 * that was reported comes first, and then the smallest. A report is never refused for lack of room.
 */
export async function chooseCopies(
  memberId: number,
  files: { file: string; isReported: boolean }[],
  now: Date,
): Promise<Set<string>> {
  const chosen = new Set<string>();
  if (files.length === 0) return chosen;
  const sized = await Promise.all(
    files.map(async (each) => ({ ...each, size: (await fileSize(each.file)) ?? Infinity })),
  );
  sized.sort((a, b) => Number(b.isReported) - Number(a.isReported) || a.size - b.size);
  function choose(left: number): number {
    chosen.clear();
    let used = 0;
    for (const { file, size, isReported } of sized) {
      if (used + size > left - (isReported ? 0 : KEPT_FOR_REPORTED_BYTES)) continue;
      chosen.add(file);
      used += size;
    }
    return used;
  }
  await spendFileQuota(memberId, choose, now);
  return chosen;
}
