// Built by itself into /sw.js. It keeps one file, the offline page: the app and members' data
// always come from the network, so nothing it serves can be stale or private.
import type { PushPayload } from '@shared/api/notices';
import type { InstallEvent, WorkerScope } from './worker-scope';

declare const self: WorkerScope;
/** Set by the build, so that a changed offline page makes a new worker. */
declare const OFFLINE_PAGE_HASH: string;

const CACHE = `offline-${OFFLINE_PAGE_HASH}`;
const OFFLINE_PAGE = '/offline';

/** Where the browser can, anything but a page load goes out without waking the worker. */
async function stayOutOfTheWay(event: InstallEvent): Promise<void> {
  const conditions = [
    { urlPattern: '/v1/*' },
    ...['cors', 'no-cors', 'same-origin'].map((requestMode) => ({ requestMode })),
  ];
  await event.addRoutes?.(conditions.map((condition) => ({ condition, source: 'network' })));
}

async function keepOfflinePage(): Promise<void> {
  await (await caches.open(CACHE)).add(OFFLINE_PAGE);
  await self.skipWaiting();
}

async function dropOldPages(): Promise<void> {
  const outdated = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
}

async function loadPage(request: Request): Promise<Response> {
  try {
    return await fetch(request);
  } catch {
    return (await caches.match(OFFLINE_PAGE, { cacheName: CACHE })) ?? Response.error();
  }
}

function notify({ title, body, path }: PushPayload): Promise<void> {
  // Without `renotify`, a chat's second notification would replace the first in silence.
  const options = { body, icon: '/icon-192.png', tag: path, renotify: true, data: path };
  return self.registration.showNotification(title, options);
}

/** Another open page is left alone, since it may hold unsaved changes. */
async function openChat(path: string): Promise<void> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const showing = pages.find(({ url }) => new URL(url).pathname === path);
  await (showing ? showing.focus() : self.clients.openWindow(path));
}

self.addEventListener('install', (event) => {
  event.waitUntil(stayOutOfTheWay(event).catch(() => undefined));
  event.waitUntil(keepOfflinePage());
});

self.addEventListener('activate', (event) => event.waitUntil(dropOldPages()));

self.addEventListener('fetch', (event) => {
  const { mode, url } = event.request;
  if (mode !== 'navigate' || new URL(url).pathname.startsWith('/v1/')) return;
  event.respondWith(loadPage(event.request));
});

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(notify(event.data.json() as PushPayload));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openChat(event.notification.data as string));
});
