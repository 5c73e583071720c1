import { chooseLanguage, type Language } from '@shared/i18n/languages';
import { renewKeptPages } from './pwa/cached-pages';
import { readStored, writeStored } from './storage';

const KEY = 'language';
const YEAR_S = 365 * 24 * 3600;

/** What was chosen in this browser, or null while the site follows the browser's own setting. */
export const chosenLanguage = () => readStored(KEY);

// For a poster's link, and for a browser that keeps no site data.
const inAddress = () => new URLSearchParams(location.search).get('lang');

const wantedLanguage = () =>
  chooseLanguage([chosenLanguage(), inAddress(), ...navigator.languages]);

let fixed: Language | undefined;

/** Fixed for the life of the page, which reloads when it changes. */
export const pageLanguage = () => (fixed ??= wantedLanguage());

/** So that a reader in Britain gets British dates, and one in Switzerland Swiss numbers. */
export const pageRegion = () =>
  navigator.languages.find((code) => new RegExp(`^${pageLanguage()}-[A-Z]{2}$`).test(code));

/** The language of a link that someone arrived by lasts beyond that page. */
export function keepLinkedLanguage(): void {
  if (!chosenLanguage() && inAddress() === pageLanguage()) void keepLanguage(pageLanguage());
}

/** Null goes back to following the browser. Never resolves if the page has to reload. */
export async function keepLanguage(language: Language | null): Promise<void> {
  writeStored(KEY, language);
  // Hosting picks the prerendered page by this cookie.
  document.cookie = `firebase-language-override=${language};path=/;samesite=lax;max-age=${language ? YEAR_S : 0}`;
  if ((language ?? wantedLanguage()) === pageLanguage()) return;
  await renewKeptPages();
  if (chosenLanguage() === language) location.reload();
  else location.search = `lang=${language}`;
  await new Promise(() => undefined);
}
