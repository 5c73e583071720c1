// What libraries would add to the landing page, whose scripts have a budget, and no built page runs.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const router = dirname(createRequire(import.meta.url).resolve('react-router-dom/package.json'));
const routerFile = (name: string) => join(router, '../react-router/dist/production', name);

export const leanLibraries = (): Plugin => ({
  name: 'lean-libraries',
  apply: (_, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
  config: () => ({
    // Emotion imports this for `withTheme`, which nothing here uses.
    build: {
      rollupOptions: {
        treeshake: { moduleSideEffects: [{ test: /hoist-non-react-statics/, sideEffects: false }] },
      },
    },
    // React Router ships a production build, but its package names only the one with warnings.
    resolve: {
      alias: [
        { find: /^react-router$/, replacement: routerFile('index.mjs') },
        { find: /^react-router\/dom$/, replacement: routerFile('dom-export.mjs') },
      ],
    },
  }),
  // Chakra's reset is in the pages as CSS: see createTheme.
  load: {
    filter: { id: /@chakra-ui\/react\/dist\/esm\/styled-system\/preflight\.js$/ },
    handler: () => 'export const createPreflight = () => ({});',
  },
});
