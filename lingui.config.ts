import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';
import { LANGUAGES } from './functions/src/shared/i18n/languages';
import { messagesIn, SOURCE_FOLDERS } from './scripts/languages/messages-in';

export default defineConfig({
  locales: LANGUAGES.filter((language) => language !== 'en'),
  catalogs: [{ path: 'functions/data/locales/{locale}', include: SOURCE_FOLDERS }],
  format: formatter({ lineNumbers: false, explicitIdAsDefault: true }),
  orderBy: 'origin',
  // Plain calls in place of Lingui's macros, which would put Babel in the server's build and tests.
  extractors: [
    {
      match: (path) => /\.tsx?$/.test(path),
      extract(path, code, add) {
        messagesIn(path, code).forEach((id, at) => add({ id, origin: [path, at + 1] }));
      },
    },
  ],
});
