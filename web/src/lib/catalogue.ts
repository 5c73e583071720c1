import type { Messages } from '@lingui/core';
import { directionOf } from '@shared/i18n/languages';
import { translateWith, translatorFor } from '@shared/i18n/translate';
import { pageLanguage, pageRegion } from './language';

// Each is compiled into a script of its own: see web/languages.ts.
const CATALOGUES = import.meta.glob<Messages>('./*.po', {
  base: '../../../functions/data/locales',
  import: 'default',
});

let translator: ReturnType<typeof translatorFor> | undefined;
let loading: Promise<void> | undefined;

/** Says whether the page arrived in the reader's language, with what its first screen needs. */
export function startLanguage(): boolean {
  const language = pageLanguage();
  const html = document.documentElement;
  const arrivedInIt = html.lang === language;
  const inline = arrivedInIt && document.getElementById('messages')?.textContent;
  const started = translatorFor(language, JSON.parse(inline || '{}') as Messages, pageRegion());
  translateWith(() => started);
  translator = started;
  html.lang = language;
  html.dir = directionOf(language);
  return arrivedInIt;
}

/** If it cannot be had, the page goes on in English, and the next screen asks again. */
export function loadCatalogue(): Promise<void> {
  const load = translator && CATALOGUES[`./${translator.locale}.po`];
  if (!load) return Promise.resolve();
  return (loading ??= load().then(
    (messages) => translator?.load(translator.locale, messages),
    () => (loading = undefined),
  ));
}
