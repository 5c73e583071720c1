// Plugins that make a bundler read another community in place of community.ts.
import type { Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin as VitePlugin } from 'vite';
import type { Community } from '../../../functions/src/shared/schemas/community';

const FILE = /[/\\]src[/\\]shared[/\\]community\.ts$/;
const sourceOf = (other: Community) => `export const community = ${JSON.stringify(other)};`;

export const swapInVite = (other: Community): VitePlugin => ({
  name: 'swap-community',
  enforce: 'pre',
  load: { filter: { id: FILE }, handler: () => sourceOf(other) },
});

export const swapInEsbuild = (other: Community): EsbuildPlugin => ({
  name: 'swap-community',
  setup: (build) => build.onLoad({ filter: FILE }, () => ({ contents: sourceOf(other) })),
});
