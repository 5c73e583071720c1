import '@/theme/fonts.css';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router-dom';
import { registerWorkerLater } from '@/lib/pwa/register-worker';
import { checkSession, followOtherTabs, hasStoredSession } from '@/lib/session/session';
import { App } from './app';
import { routes } from './routes';

const root = document.getElementById('root') as HTMLElement;
const app = <App router={createBrowserRouter(routes)} />;
const options = {
  // A boundary has shown these to the member; a cut-off listener is routine after an unmatch.
  onCaughtError: (error: unknown) => console.warn(error),
};

followOtherTabs();
registerWorkerLater();
if (hasStoredSession()) checkSession();

const canHydrate = root.hasAttribute('data-prerendered') && !hasStoredSession();
if (canHydrate) {
  // As a transition, hydration yields to the browser and never blocks a first tap.
  startTransition(() => void hydrateRoot(root, app, options));
} else {
  root.replaceChildren();
  createRoot(root, options).render(app);
}
root.removeAttribute('data-prerendered');
