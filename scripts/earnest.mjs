#!/usr/bin/env node
// `npx earnest`: what `npm start` does, from an installed package.
import { cpSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const source = fileURLToPath(new URL('..', import.meta.url));
const KEPT = ['node_modules', '.local'];
const contents = (folder) => readdirSync(folder).filter((name) => !KEPT.includes(name));

/** Replaces the code in `target`, and keeps its packages and data. */
function mirror(from, target) {
  mkdirSync(target, { recursive: true });
  for (const name of contents(target)) {
    if (name !== 'functions') rmSync(join(target, name), { recursive: true });
  }
  for (const name of contents(from)) {
    if (name === 'functions') mirror(join(from, name), join(target, name));
    else
      cpSync(join(from, name), join(target, name), { recursive: true, preserveTimestamps: true });
  }
}

const args = process.argv.slice(2);
if (args.some((arg) => arg !== '--empty')) {
  console.log(
    'Usage: earnest [--empty]\nRuns Earnest on the emulators, and keeps its data in ./.earnest.',
  );
  process.exit(args.includes('--help') ? 0 : 1);
}

// Build tools skip code under node_modules, and npm may delete that folder with the data in it.
const isInstalled = source.split(sep).includes('node_modules');
const home = isInstalled ? resolve('.earnest') : source;
if (isInstalled) mirror(source, home);
process.chdir(home);
process.argv.splice(2, 0, 'start');
await import(pathToFileURL(join(home, 'scripts/run.mjs')).href);
