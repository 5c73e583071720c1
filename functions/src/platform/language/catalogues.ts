import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import PO from 'pofile';
import { directionOf, type Language } from '../../shared/i18n/languages';

const cataloguePath = (language: Language) =>
  createRequire(import.meta.url).resolve(`#data/locales/${language}.po`);

export interface Entry {
  message: string;
  /** Empty while there is none, and the English is then shown. */
  translation: string;
  /** The files that use it, from the project's root. */
  origins: string[];
}

/** In right-to-left text, a name in another script would otherwise reorder the words around it. */
function isolated(translation: string, language: Language): string {
  if (directionOf(language) === 'ltr') return translation;
  return translation.replace(
    /(?<!(?:=\d|zero|one|two|few|many|other) )\{(?!url\})\w+\}/g,
    '\u2068$&\u2069',
  );
}

export function readCatalogue(language: Language): Entry[] {
  if (language === 'en') return [];
  const { items } = PO.parse(readFileSync(cataloguePath(language), 'utf8'));
  return items.map(({ msgid, msgstr, references }) => ({
    message: msgid,
    translation: isolated(msgstr[0] ?? '', language),
    origins: references.flatMap((line) => line.split(' ')),
  }));
}
