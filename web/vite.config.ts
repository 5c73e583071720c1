import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { languages } from './languages';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here('.'),
  plugins: [languages(), react()],
  resolve: {
    alias: { '@': here('src'), '@shared': here('../functions/src/shared') },
    dedupe: ['@lingui/core'],
  },
  build: {
    // The Content-Security-Policy allows no data: scripts, and small files cache well on their own.
    assetsInlineLimit: 0,
    // The Firestore SDK and the video converter are large, and both load lazily.
    chunkSizeWarningLimit: 800,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
