import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newestCopy, saveCopy } from '../local/saved-data';
import { temporaryFolder } from './temporary-folder';

const METADATA = 'firebase-export-metadata.json';

const writing = (content) => (path) => {
  rmSync(path, { recursive: true, force: true });
  mkdirSync(path);
  writeFileSync(join(path, METADATA), content);
  return Promise.resolve();
};
const crash = () => Promise.reject(new Error('crash'));
const newest = (folder) => readFileSync(join(newestCopy(folder), METADATA), 'utf8');

const crashes = {
  'before it writes': crash,
  'after deleting the old copy': (path) => {
    rmSync(path, { recursive: true, force: true });
    return crash();
  },
  'with the files half written': (path) => writing('half')(path).then(crash),
};

test('there is nothing to start from before the first save', () => {
  expect(newestCopy(join(temporaryFolder(), 'data'))).toBeUndefined();
});

test('saves alternate between two folders, and the latest is chosen', async () => {
  const folder = temporaryFolder();
  const used = [];
  for (let save = 1; save <= 11; save++) {
    await saveCopy(folder, writing(`save ${save}`));
    expect(newest(folder)).toBe(`save ${save}`);
    expect(newestCopy(folder)).not.toBe(used.at(-1));
    used.push(newestCopy(folder));
  }
  expect(new Set(used).size).toBe(2);
});

test.each(Object.entries(crashes))(
  'saves that crash %s leave the last whole copy',
  async (_, write) => {
    const folder = temporaryFolder();
    await saveCopy(folder, writing('old'));
    await saveCopy(folder, writing('good'));
    await expect(saveCopy(folder, write)).rejects.toThrow('crash');
    await expect(saveCopy(folder, write)).rejects.toThrow('crash');
    expect(newest(folder)).toBe('good');

    await saveCopy(folder, writing('next'));
    expect(newest(folder)).toBe('next');
  },
);

test('a first save that crashes is not started from', async () => {
  const folder = temporaryFolder();
  await expect(saveCopy(folder, crashes['with the files half written'])).rejects.toThrow('crash');
  expect(newestCopy(folder)).toBeUndefined();
});

test('a copy that lost its metadata gives way to the older one', async () => {
  const folder = temporaryFolder();
  await saveCopy(folder, writing('old'));
  await saveCopy(folder, writing('new'));
  rmSync(join(newestCopy(folder), METADATA));
  expect(newest(folder)).toBe('old');
});
