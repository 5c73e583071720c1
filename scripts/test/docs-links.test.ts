import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const filesIn = (folder: string, ending: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => ending.test(name))
    .map((name) => join(folder, name));

const MANUAL = filesIn('docs', /\.md$/);
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...MANUAL,
  ...['functions/data', 'functions/test'].flatMap((folder) => filesIn(folder, /\.md$/)),
];

const withoutCode = (page: string) => readFileSync(page, 'utf8').replace(/^```[^`]*^```/gm, '');

/** As GitHub makes them from the headings. */
const anchorsOf = (page: string) =>
  [...withoutCode(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const leadsSomewhere = (path: string, anchor?: string) =>
  existsSync(path) && (!anchor || anchorsOf(path).includes(anchor));

const linksOf = (page: string) =>
  [...withoutCode(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);

test.each(PAGES)('each link in %s leads to a file and a heading', (page) => {
  const broken = linksOf(page).filter((link) => {
    const [file, anchor] = link.split('#');
    return !leadsSomewhere(file ? join(dirname(page), file) : page, anchor);
  });
  expect(broken).toEqual([]);
});

test('the README links every page of the manual', () => {
  expect(linksOf('README.md')).toEqual(expect.arrayContaining(MANUAL));
});

test('each page that the code names exists', () => {
  const named = ['functions/src', 'functions/test', 'web/src', 'scripts']
    .flatMap((folder) => filesIn(folder, /\.tsx?$/))
    .flatMap((file) => readFileSync(file, 'utf8').match(/docs\/[a-z/-]+\.md/g) ?? []);
  expect(named.filter((page) => !existsSync(page))).toEqual([]);
});
