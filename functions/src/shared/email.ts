export function normalizeEmail(text: string): string {
  return text.trim().toLowerCase();
}

/** The sign-in form's check: text, an at sign, text, a dot, text, and no spaces. */
export function looksLikeEmail(text: string): boolean {
  return /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(text.trim());
}
