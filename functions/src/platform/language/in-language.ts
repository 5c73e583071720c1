import { AsyncLocalStorage } from 'node:async_hooks';
import type { I18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import type { Language } from '../../shared/i18n/languages';
import { keyOf } from '../../shared/i18n/message-ids';
import { translateWith, translatorFor } from '../../shared/i18n/translate';
import { readCatalogue } from './catalogues';

const translators = new Map<Language, I18n>();

function translatorOf(language: Language): I18n {
  const known = translators.get(language);
  if (known) return known;
  const entries = readCatalogue(language)
    .filter(({ translation }) => translation !== '')
    .map(({ message, translation }) => [keyOf(message), translation] as const);
  const made = translatorFor(language, Object.fromEntries(entries));
  translators.set(language, made.setMessagesCompiler(compileMessage));
  return made;
}

const chosen = new AsyncLocalStorage<Language>();
translateWith(() => translatorOf(chosen.getStore() ?? 'en'));

/** Within `work`, and whatever it awaits, `t` speaks this language. Outside any, it speaks English. */
export const inLanguage = <T>(language: Language, work: () => T): T => chosen.run(language, work);
