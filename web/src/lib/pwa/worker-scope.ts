// TypeScript's WebWorker library cannot share a project with its DOM library, so the few parts
// that the service worker uses are described here.

interface LastingEvent {
  waitUntil: (work: Promise<unknown>) => void;
}

export interface InstallEvent extends LastingEvent {
  addRoutes?: (rules: { condition: object; source: 'network' | 'fetch-event' }[]) => Promise<void>;
}

interface FetchEvent {
  request: Request;
  respondWith: (response: Promise<Response>) => void;
}

interface Events {
  install: InstallEvent;
  activate: LastingEvent;
  fetch: FetchEvent;
  push: LastingEvent & { data: { json: () => unknown } | null };
  notificationclick: LastingEvent & { notification: Notification };
}

export interface WorkerScope {
  addEventListener: <Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name]) => void,
  ) => void;
  skipWaiting: () => Promise<void>;
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll: (options: {
      type: 'window';
      includeUncontrolled: boolean;
    }) => Promise<{ url: string; focus: () => Promise<unknown> }[]>;
    openWindow: (url: string) => Promise<unknown>;
  };
}
