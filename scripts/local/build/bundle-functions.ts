import { build } from 'esbuild';
import { fromRoot, root } from '../paths';
import { Remedy } from '../remedy';

/** The one build of the server, for the emulators and for a deploy. */
export async function bundleFunctions(
  outdir: string,
  entry = 'functions/src/index.ts',
): Promise<void> {
  await build({
    absWorkingDir: root,
    entryPoints: { index: fromRoot(entry) },
    outdir,
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    // Keeps dynamic imports lazy, so that a cold start loads only what its request needs.
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    packages: 'external',
    sourcemap: true,
    logLevel: 'silent',
  }).catch((error: Error) => {
    throw new Remedy(`The functions did not build. ${error.message}`);
  });
}
