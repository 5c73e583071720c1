// Runs in Node at build time: see build.ts.
import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { createMemoryRouter } from 'react-router-dom';
import { withoutTrailingSlashes } from '@shared/urls';
import { LANDING, SELLING_POINTS } from '@/features/landing/landing-copy';
import { GUIDELINES } from '@/features/policies/guidelines-page';
import { PRIVACY } from '@/features/policies/privacy-page';
import { fullTitle } from '@/lib/page-title';
import { createTheme } from '@/theme/system';
import { App } from './app';
import { globalStyles, hoistStyles } from './prerender-styles';
import { preparePrerendered, routes } from './routes';

const SITE = withoutTrailingSlashes(import.meta.env.VITE_SITE_URL);

const PAGES = [
  { path: '/', file: 'index.html', ...LANDING },
  { path: '/privacy', file: 'privacy.html', ...PRIVACY },
  { path: '/guidelines', file: 'guidelines.html', ...GUIDELINES },
];

const PRIVATE_HEAD = '<title>Earnest</title><meta name="robots" content="noindex,nofollow">';

const structuredData = {
  '@context': 'https://schema.org',
  '@graph': [
    { '@type': 'WebSite', name: 'Earnest', url: `${SITE}/`, description: LANDING.description },
    {
      '@type': 'ItemList',
      name: 'Why Earnest',
      itemListElement: SELLING_POINTS.map(({ title, description }, index) => ({
        '@type': 'ListItem',
        position: index + 1,
        name: title,
        description,
      })),
    },
  ],
};

function PublicHead({ path, title, description }: (typeof PAGES)[number]) {
  return (
    <>
      <title>{fullTitle(title)}</title>
      <meta name="description" content={description} />
      <meta name="robots" content="index,follow" />
      <link rel="canonical" href={SITE + path} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content="Earnest" />
      <meta property="og:title" content={fullTitle(title)} />
      <meta property="og:description" content={description} />
      <meta property="og:url" content={SITE + path} />
      <meta property="og:image" content={`${SITE}/social.png`} />
      <meta property="og:image:width" content="1200" />
      <meta property="og:image:height" content="630" />
      <meta name="twitter:card" content="summary_large_image" />
      <meta name="twitter:image" content={`${SITE}/social.png`} />
      {path === '/' && <script type="application/ld+json">{JSON.stringify(structuredData)}</script>}
    </>
  );
}

await Promise.all(PAGES.map(({ path }) => preparePrerendered(path)));

function renderPage(path: string) {
  const router = createMemoryRouter(routes, { initialEntries: [path] });
  return hoistStyles(renderToString(<App theme={createTheme()} router={router} />));
}

export function renderFiles(
  template: string,
  assets: string[],
  sessionHint: string,
  feedScripts: string[],
) {
  const fonts = assets
    .filter((name) => name.includes('-latin-wght-'))
    .map((name) => `<link rel="preload" href="/assets/${name}" as="font" crossorigin>`)
    .join('');
  const common = fonts + globalStyles();
  const withHead = (head: string, styles = '') =>
    template.replace('<!--head-->', () => head + common + styles);

  const pages = PAGES.map((page) => {
    const head = `${renderToStaticMarkup(<PublicHead {...page} />)}<script>${sessionHint}</script>`;
    const { styles, body } = renderPage(page.path);
    const root = `<div id="root" data-prerendered>${body}</div>`;
    return [page.file, withHead(head, styles).replace('<div id="root"></div>', () => root)];
  });
  const feedPreloads = feedScripts.map((path) =>
    path.includes('/head-start-')
      ? `<script type="module" async crossorigin src="${path}"></script>`
      : `<link rel="modulepreload" crossorigin href="${path}">`,
  );
  const urls = PAGES.map(({ path }) => `<url><loc>${SITE}${path}</loc></url>`).join('');
  return {
    ...(Object.fromEntries(pages) as Record<string, string>),
    'app.html': withHead(PRIVATE_HEAD),
    'feed.html': withHead(PRIVATE_HEAD + feedPreloads.join('')),
    'robots.txt': `User-agent: *\nDisallow: /v1/\nDisallow: /auth/\n\nSitemap: ${SITE}/sitemap.xml\n`,
    'sitemap.xml': `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${urls}</urlset>\n`,
  };
}
