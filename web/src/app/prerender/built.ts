import type { Messages } from '@lingui/core';

/** What web/build.ts gives the prerenderer, for one language. */
export interface Built {
  /** index.html as Vite wrote it. */
  template: string;
  withPolicy: (html: string) => string;
  /** The names of the files in /assets. */
  assets: string[];
  sessionHint: string;
  /** The paths of what the first card needs, the catalogue included. */
  feedScripts: string[];
  /** A data: URL. */
  logoUrl: string;
  messages: Messages;
  /** Those of the landing page's own scripts. */
  firstMessages: Messages;
}
