// Builds the site. It is a program of its own, because Vite reads its settings from `process.env`.
import { createHash } from 'node:crypto';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';
import firebaseJson from '../firebase.json';
import { withPolicy, type Sources } from './content-policy';
import { CHUNKS, firstCardScripts } from './first-card';
import { VITE_LICENCES, writeLicences } from './licences';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export interface SiteBuild {
  outDir: string;
  /** Added to the Content-Security-Policy of firebase.json. */
  alsoAllow: Sources;
}

interface Prerenderer {
  /** The contents of each generated file, by name. */
  renderFiles: (
    template: string,
    assets: string[],
    hint: string,
    feedScripts: string[],
  ) => Record<string, string>;
}

const common = { configFile: here('vite.config.ts'), logLevel: 'warn' } as const;

const FONTS = { figtree: 'Figtree Variable', fraunces: 'Fraunces Variable' };

/** Puts the styles inside a page from `public/`, so that the offline page is one file. */
async function buildPlainPage({ outDir, alsoAllow }: SiteBuild, page: string): Promise<string> {
  const assets = await readdir(join(outDir, 'assets'));
  const faces = Object.entries(FONTS).map(([prefix, family]) => {
    const file = assets.find((name) => name.startsWith(`${prefix}-latin-wght-`));
    if (!file) throw new Error(`The build has no file for the font ${family}.`);
    return `@font-face{font-family:'${family}';font-weight:100 900;font-display:swap;src:url(/assets/${file})}`;
  });
  const styles = faces.join('') + (await readFile(here('public/plain.css'), 'utf8'));
  const html = withPolicy(await readFile(here(`public/${page}`), 'utf8'), alsoAllow).replace(
    '<link rel="stylesheet" href="/plain.css" />',
    () => `<style>${styles}</style>`,
  );
  await writeFile(join(outDir, page), html);
  return html;
}

async function buildServiceWorker(
  outDir: string,
  pages: string[],
  assets: string[],
): Promise<void> {
  // With firebase.json, because a kept page keeps the headers that it came with.
  const hash = createHash('sha256')
    .update(JSON.stringify([pages, firebaseJson.hosting.headers]))
    .digest('hex')
    .slice(0, 12);
  await build({
    ...common,
    publicDir: false,
    define: { BUILD: JSON.stringify({ hash, assets }) },
    build: {
      outDir,
      emptyOutDir: false,
      rollupOptions: {
        input: here('src/lib/pwa/service-worker.ts'),
        output: { format: 'iife', entryFileNames: 'sw.js' },
      },
    },
  });
}

/** With its one small stylesheet inside, which saves a round trip before the first paint. */
async function readTemplate(outDir: string): Promise<string> {
  const html = await readFile(join(outDir, 'index.html'), 'utf8');
  const [link, path] = /<link rel="stylesheet"[^>]* href="([^"]+)">/.exec(html) ?? [];
  if (!link || !path) throw new Error('The built page has no stylesheet.');
  const styles = await readFile(join(outDir, path), 'utf8');
  return html.replace(link, () => `<style>${styles}</style>`);
}

/** Builds the site, then renders the public pages into it as HTML. */
async function buildWeb(site: SiteBuild) {
  const { outDir, alsoAllow } = site;
  await build({
    ...common,
    build: {
      outDir,
      emptyOutDir: true,
      rollupOptions: { output: { codeSplitting: { groups: CHUNKS } } },
      license: { fileName: VITE_LICENCES },
    },
  });
  await writeLicences(outDir);
  await buildPlainPage(site, 'unsubscribe.html');
  const offlinePage = await buildPlainPage(site, 'offline.html');
  const assets = await readdir(join(outDir, 'assets'));
  const feedScripts = firstCardScripts(assets);

  // Under node_modules, so that the renderer finds the packages that it leaves unbundled.
  const serverDir = here(`../node_modules/.cache/prerender-${process.pid}`);
  try {
    await build({
      ...common,
      publicDir: false,
      build: {
        ssr: here('src/app/prerender.tsx'),
        outDir: serverDir,
        emptyOutDir: true,
        rollupOptions: { output: { entryFileNames: '[name].mjs', chunkFileNames: '[hash].mjs' } },
      },
    });
    const renderer = (await import(
      pathToFileURL(join(serverDir, 'prerender.mjs')).href
    )) as Prerenderer;
    const files = renderer.renderFiles(
      withPolicy(await readTemplate(outDir), alsoAllow),
      assets,
      (await readFile(here('src/app/session-hint.js'), 'utf8')).trim(),
      feedScripts,
    );
    for (const [name, text] of Object.entries(files)) await writeFile(join(outDir, name), text);
    await buildServiceWorker(outDir, [offlinePage, ...Object.values(files)], feedScripts);
  } finally {
    await rm(serverDir, { recursive: true, force: true });
  }
}

await buildWeb(JSON.parse(process.argv[2] ?? '') as SiteBuild);
// Prerendering loads the app, whose libraries may leave timers running.
process.exit();
