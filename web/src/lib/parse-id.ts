/** A positive integer written in digits, or undefined. */
export function parseId(text: string | null | undefined): number | undefined {
  return text && /^\d{1,15}$/.test(text) ? Number(text) || undefined : undefined;
}
