// A deploy can remove scripts that an open tab still names. Only a reload gets the new ones.
import { canStore, readStored, writeStored } from '../storage';
import { renewKeptPages } from './cached-pages';

const MISSING_SCRIPT = /dynamically imported module|module script failed|preload CSS/i;
const KEY = 'reloaded-at';
/** Missing again so soon, it is no deploy, and reloading would go round in circles. */
const GAP_MS = 30_000;

export const isMissingScript = (error: unknown) => MISSING_SCRIPT.test(String(error));

/** Not where the tab could not remember having done so. */
export const mayReloadUnasked = () =>
  navigator.onLine && canStore() && Date.now() - Number(readStored(KEY, 'sessionStorage')) > GAP_MS;

/** The service worker would otherwise answer with the old build's page again. */
export async function reloadNewBuild(): Promise<void> {
  await renewKeptPages();
  location.reload();
}

export function reloadUnasked(): void {
  writeStored(KEY, String(Date.now()), 'sessionStorage');
  void reloadNewBuild();
}
