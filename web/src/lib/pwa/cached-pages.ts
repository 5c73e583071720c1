/** The pages that the service worker keeps, in a cache for each build. */
export const PAGES = { landing: '/', shell: '/app', offline: '/offline' };
export const BUILD_CACHE_PREFIX = 'build-';

/** So that the next load shows the present build and language. Never fails. */
export async function renewKeptPages(): Promise<void> {
  try {
    for (const name of await caches.keys()) {
      if (!name.startsWith(BUILD_CACHE_PREFIX)) continue;
      await (await caches.open(name)).addAll(Object.values(PAGES));
    }
  } catch {
    // Offline, or with site data blocked.
  }
}
