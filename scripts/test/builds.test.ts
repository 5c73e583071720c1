import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publish } from '../local/build/publish';
import { fingerprint, unlessStamped } from '../local/build/stamp';
import { listFiles, writeAtomically } from '../local/files';
import { temporaryFolder } from './temporary-folder';

const building = (version) => (outDir) => {
  writeAtomically(join(outDir, 'index.html'), version);
  writeAtomically(join(outDir, 'assets', `${version}.js`), version);
  return Promise.resolve();
};
const succeed = () => Promise.resolve();
const fail = () => Promise.reject(new Error('broken'));

test('a fingerprint follows edits, removals and settings', async () => {
  const folder = temporaryFolder();
  const file = join(folder, 'a.ts');
  writeFileSync(file, 'one');
  const seen = [await fingerprint([folder])];
  expect(await fingerprint([folder])).toBe(seen[0]);
  seen.push(await fingerprint([folder], { port: 1 }));
  writeFileSync(file, 'three');
  seen.push(await fingerprint([folder]));
  rmSync(file);
  seen.push(await fingerprint([folder]));
  expect(new Set(seen).size).toBe(4);
});

test('a build is skipped only if the last one succeeded on the same inputs', async () => {
  const stamp = join(temporaryFolder(), 'stamp');
  expect(await unlessStamped(stamp, 'a', succeed)).toBe(true);
  expect(await unlessStamped(stamp, 'a', succeed)).toBe(false);
  await expect(unlessStamped(stamp, 'b', fail)).rejects.toThrow('broken');
  expect(await unlessStamped(stamp, 'a', succeed)).toBe(true);
});

test('a served folder keeps old assets, and is untouched by a failed build', async () => {
  const site = join(temporaryFolder(), 'web');
  await publish(site, building('one'));
  await publish(site, building('two'));
  await expect(publish(site, (outDir) => building('three')(outDir).then(fail))).rejects.toThrow();
  expect(await listFiles(site)).toEqual(['assets/one.js', 'assets/two.js', 'index.html']);
  expect(readFileSync(join(site, 'index.html'), 'utf8')).toBe('two');
});
