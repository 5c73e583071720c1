import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import PO from 'pofile';
import type { Language } from '../../shared/i18n/languages';

export const cataloguePath = (language: Language) =>
  createRequire(import.meta.url).resolve(`#data/locales/${language}.po`);

export interface Entry {
  message: string;
  /** Empty while there is none, and the English is then shown. */
  translation: string;
  /** The files that use it, from the project's root. */
  origins: string[];
}

export function readCatalogue(language: Language): Entry[] {
  if (language === 'en') return [];
  const { items } = PO.parse(readFileSync(cataloguePath(language), 'utf8'));
  return items.map(({ msgid, msgstr, references }) => ({
    message: msgid,
    translation: msgstr[0] ?? '',
    origins: references.flatMap((line) => line.split(' ')),
  }));
}
