import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bucket } from '../../../src/platform/storage';
import { FORMAT_VERSION } from '../../../src/platform/stored-format';
import { QUESTION_KEYS } from '../../../src/shared/questions';
import { everyDocument, toJson } from '../../support/stored-data';
import { buildCommunity } from './community';
import { ask, samplePath, SAMPLES } from './sample';

/** Exist only on the emulators. */
const LOCAL = /^(outbox|pushOutbox)\//;

/** A question that a stored profile lacks reads as blank, so a new one changes no format. */
const ANSWER = new RegExp(`^profiles\\.answers\\.(${QUESTION_KEYS.join('|')}):`);

const collectionOf = (path: string) =>
  path
    .split('/')
    .filter((_, index) => index % 2 === 0)
    .join('/*/');

function fieldsOf(name: string, value): string[] {
  if (Array.isArray(value)) return value.flatMap((each) => fieldsOf(`${name}[]`, each));
  if (value?.constructor !== Object) return [`${name}: ${value === null ? 'null' : typeof value}`];
  return Object.entries(value).flatMap(([key, each]) =>
    fieldsOf(`${name}.${key.replace(/^\d+$/, '*')}`, each),
  );
}

function shapeOf(documents: object) {
  const fields = Object.entries(documents).flatMap(([path, data]) =>
    fieldsOf(collectionOf(path), data),
  );
  return [...new Set(fields)].filter((field) => !ANSWER.test(field)).sort();
}

/** Other test files share the bucket, so only the folders of these documents are taken. */
async function filesOf(paths: string[]) {
  const folders = paths
    .filter((path) => /^(accounts|evidence)\/\d+$/.test(path))
    .flatMap((path) => [
      ...new Set(['media', 'chats', 'removed'].map((name) => path.replace('accounts', name))),
    ]);
  const files = {};
  for (const folder of folders) {
    const [found] = await (await bucket()).getFiles({ prefix: `${folder}/` });
    for (const file of found) {
      const { contentType, metadata } = file.metadata;
      files[file.name] = { contentType, metadata, bytes: toJson((await file.download())[0]) };
    }
  }
  return files;
}

const { now, requests } = await buildCommunity();
const documents = toJson(
  Object.fromEntries(Object.entries(await everyDocument()).filter(([path]) => !LOCAL.test(path))),
);

if (process.env.WRITE_FORMAT_SAMPLE) {
  const sample = {
    now,
    documents,
    files: await filesOf(Object.keys(documents)),
    replies: await ask(requests),
  };
  mkdirSync(SAMPLES, { recursive: true });
  // Never over an existing one: the sample of a released format must not change.
  writeFileSync(samplePath(FORMAT_VERSION), `${JSON.stringify(sample)}\n`, { flag: 'wx' });
}

test('what is stored today has the fields and types of this version’s sample', () => {
  const sample = JSON.parse(readFileSync(samplePath(FORMAT_VERSION), 'utf8'));
  expect(
    shapeOf(documents),
    'The format has changed: see docs/developers/stored-format.md',
  ).toEqual(shapeOf(sample.documents));
});

test('the sample’s collections are exactly those in docs/developers/stored-format.md', () => {
  const rows = readFileSync('docs/developers/stored-format.md', 'utf8').matchAll(
    /^\| `(\w+\/[^`]+)`/gm,
  );
  const documented = new Set([...rows].map(([, path]) => collectionOf(path)));
  expect(new Set(Object.keys(documents).map(collectionOf))).toEqual(documented);
});
