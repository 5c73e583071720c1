import { isExiting } from './command';
import { reportFailure } from './remedy';

/** Runs the work after each pause, so that runs never overlap. Returns a way to cancel. */
export function repeat(pauseMs: number, work: () => Promise<unknown>): () => void {
  let cancelled = false;
  const schedule = () => setTimeout(() => void tick(), pauseMs).unref();
  async function tick() {
    if (cancelled || isExiting()) return;
    await work().catch((error: unknown) => {
      if (!isExiting()) reportFailure(error);
    });
    schedule();
  }
  schedule();
  return () => {
    cancelled = true;
  };
}
