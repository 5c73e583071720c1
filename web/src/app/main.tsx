import { loadCatalogue, startLanguage } from '@/lib/catalogue';
import '@/theme/fonts.css';
import { startTransition } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router-dom';
import { giveFirstPageItsOwnKey } from '@/lib/first-page';
import { keepLinkedLanguage } from '@/lib/language';
import { registerWorkerLater } from '@/lib/pwa/register-worker';
import { checkSession, followOtherTabs, hasStoredSession } from '@/lib/session/session';
import { surviveTranslation } from '@/lib/survive-translation';
import { createTheme } from '@/theme/system';
import { App } from './app';
import { prepareFeed, preparePrerendered, routes } from './routes';

const root = document.getElementById('root') as HTMLElement;
const options = {
  // A boundary has shown these to the member; a cut-off listener is routine after an unmatch.
  onCaughtError: (error: unknown) => console.warn(error),
};
const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/** In separate tasks and as a transition, so that no step blocks a first tap for long. */
async function hydrate() {
  await preparePrerendered(location.pathname);
  await nextTask();
  const theme = createTheme();
  await nextTask();
  // Told that it hydrates, the router leaves alone a visitor who has scrolled meanwhile.
  const app = <App theme={theme} router={createBrowserRouter(routes, { hydrationData: {} })} />;
  startTransition(() => void hydrateRoot(root, app, options));
}

async function render() {
  const app = <App theme={createTheme()} router={createBrowserRouter(routes)} />;
  await loadCatalogue();
  createRoot(root, options).render(app);
}

giveFirstPageItsOwnKey();
const arrivedInOwnLanguage = startLanguage();
keepLinkedLanguage();
surviveTranslation();
followOtherTabs();
registerWorkerLater();
if (hasStoredSession()) {
  checkSession();
  if (location.pathname === '/feed') prepareFeed();
}

if (root.hasAttribute('data-prerendered') && !hasStoredSession() && arrivedInOwnLanguage) {
  void hydrate();
} else {
  root.replaceChildren();
  void render();
}
root.removeAttribute('data-prerendered');
