/** Goes to standard error, so that a command's result (a benchmark's JSON, say) can be piped. */
export function progress(message: string): void {
  process.stderr.write(`${message}\n`);
}
