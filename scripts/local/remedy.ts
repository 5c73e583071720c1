/** A failure that the reader can mend. It is printed as it is, without a stack trace. */
export class Remedy extends Error {}

export function describeFailure(error: unknown): string {
  if (error instanceof Remedy) return error.message;
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

/** For work whose failure should be seen but should not stop the emulators. */
export function reportFailure(error: unknown): void {
  console.error(describeFailure(error));
}
