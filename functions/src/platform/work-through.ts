import pMap from 'p-map';

const BUDGET_MS = 24_000;

/** One failure stops no other item. What the time does not allow is left for the next run. */
export async function workThrough<T>(
  items: T[],
  work: (item: T) => Promise<void>,
  concurrency = 8,
): Promise<void> {
  const deadline = performance.now() + BUDGET_MS;
  const failures: unknown[] = [];
  async function attempt(item: T) {
    if (performance.now() > deadline) return;
    await work(item).catch((error: unknown) => failures.push(error));
  }
  await pMap(items, attempt, { concurrency });
  if (failures.length > 0) throw failures[0];
}
