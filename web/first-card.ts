// Which of the built files a visit to /feed needs before its first card.
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Manifest } from 'vite';

export const VITE_MANIFEST = 'vite-manifest.json';

/** What `checkSession` and `prepareFeed` import, by the names of their chunks. */
const CHUNKS = [
  'index',
  'firebase-session',
  'head-start',
  'member-shell',
  'require-onboarding',
  'feed-page',
];

/** The paths of those chunks and of all that they import. Removes the manifest, which is not for serving. */
export async function takeFirstCardScripts(outDir: string): Promise<string[]> {
  const manifest = JSON.parse(await readFile(join(outDir, VITE_MANIFEST), 'utf8')) as Manifest;
  await rm(join(outDir, VITE_MANIFEST));
  const keys = new Set(
    CHUNKS.map((name) => {
      const key = Object.keys(manifest).find((each) => manifest[each]?.name === name);
      if (!key) throw new Error(`The build has no chunk named ${name}.`);
      return key;
    }),
  );
  for (const key of keys) for (const imported of manifest[key]?.imports ?? []) keys.add(imported);
  return [...keys].map((key) => `/${manifest[key]?.file}`);
}
