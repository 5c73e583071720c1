// Messages are compiled when the site is built, so that no browser loads a parser for them.
import { basename } from 'node:path';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';
import { readCatalogue } from '../functions/src/platform/language/catalogues';
import type { Language } from '../functions/src/shared/i18n/languages';
import { englishOf, keyOf } from '../functions/src/shared/i18n/message-ids';
import { findMessages } from '../scripts/languages/find-messages';

const isInSite = (path: string) => /^(?:web\/src|functions\/src\/shared(?!\/api))\//.test(path);

/** The translations that these source files use, or else all that the site does. */
export function compiledCatalogue(language: Language, isWanted = isInSite) {
  const entries = readCatalogue(language).filter(
    ({ translation, origins }) => translation !== '' && origins.some(isWanted),
  );
  return Object.fromEntries(
    entries.map(({ message, translation }) => [keyOf(message), compileMessage(translation)]),
  );
}

function compileLiterals(code: string, path: string): string {
  return findMessages(path, code)
    .filter(({ message }) => message.includes('{'))
    .reduceRight((text, { message, start, end }) => {
      const compiled = JSON.stringify([keyOf(message), compileMessage(englishOf(message))]);
      return text.slice(0, start) + compiled + text.slice(end);
    }, code);
}

export const languages = (): Plugin => ({
  name: 'languages',
  enforce: 'pre',
  transform: {
    filter: { id: { include: /\.(?:tsx?|po)$/, exclude: /node_modules/ } },
    handler(code, path) {
      if (!path.endsWith('.po')) return { code: compileLiterals(code, path), map: null };
      const catalogue = compiledCatalogue(basename(path, '.po') as Language);
      return { code: `export default ${JSON.stringify(catalogue)}`, map: null, moduleType: 'js' };
    },
  },
});
