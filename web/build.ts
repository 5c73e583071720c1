import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

interface Prerenderer {
  /** The contents of each generated file, by name. */
  renderFiles: (template: string, assets: string[], hint: string) => Record<string, string>;
}

/** Builds the site, then renders the public pages into it as HTML. */
export async function buildWeb({ outDir, env }: { outDir: string; env: Record<string, string> }) {
  Object.assign(process.env, env);
  const common = { configFile: here('vite.config.ts'), logLevel: 'warn' } as const;
  await build({ ...common, build: { outDir, emptyOutDir: true } });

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
      await readFile(join(outDir, 'index.html'), 'utf8'),
      await readdir(join(outDir, 'assets')),
      (await readFile(here('src/app/session-hint.js'), 'utf8')).trim(),
    );
    for (const [name, text] of Object.entries(files)) await writeFile(join(outDir, name), text);
  } finally {
    await rm(serverDir, { recursive: true, force: true });
  }
}
