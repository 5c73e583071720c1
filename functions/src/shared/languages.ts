/** What two people need to share: `pt` for both `pt-BR` and `pt-PT`. */
export const baseLanguage = (code: string) => code.split('-', 1).join();

/** The usual spelling of a BCP 47 code, such as `en-GB` for `EN_gb`. Undefined if it is not one. */
export function canonicalLanguage(text: string): string | undefined {
  try {
    const [code] = Intl.getCanonicalLocales(text.trim().replaceAll('_', '-'));
    // A longer first part is well formed too, which would let 'English' pass as a code.
    return code && baseLanguage(code).length <= 3 ? code : undefined;
  } catch {
    return undefined;
  }
}

export function sharedLanguages(codes: string[], others: string[]): string[] {
  return codes.filter((code) => others.some((other) => baseLanguage(other) === baseLanguage(code)));
}
