/**
 * Runs `work` one at a time, and lets all who ask during a run share the next. They cannot share
 * the run in progress, which may have read before a write that they must see.
 */
export function coalesceRuns<T>(work: () => Promise<T>): () => Promise<T> {
  let last: Promise<unknown> = Promise.resolve();
  let waiting: Promise<T> | undefined;
  return () => {
    if (!waiting) {
      waiting = last.then(() => {
        waiting = undefined;
        return work();
      });
      last = waiting.catch(() => undefined);
    }
    return waiting;
  };
}
