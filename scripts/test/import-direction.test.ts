import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SUBJECTS } from '../lint/subjects.js';
import { fromRoot } from '../local/paths';
import { lintFiles } from './lint-files';

const CASES = [
  ['functions/src/shared', 'zod', 'node:fs'],
  ['functions/src/shared', './api/b', '../platform/b'],
  ['functions/src/shared/api', '../b', '../../platform/b'],
  ['functions/src/platform', '../shared/b', '../dating/chat/b'],
  ['functions/src/platform/http', '../b', '../../dating/chat/b'],
  ['functions/src/staff/audit', '../../platform/b', '../../members/places/b'],
  ['functions/src/members/auth', '../profiles/b', '../../dating/chat/b'],
  ['functions/src/dating/chat', '../../members/media/b', '../matching/b'],
  ['functions/src/dating/matching/feed', '../../chat/b', '../../../safety/moderation/b'],
  ['functions/src/operations/local', '../../members/auth/b', '../../routes'],
  ['web/src', '@shared/b', '../../functions/src/shared/b'],
  ['web/src/lib', '@/theme/b', '@/components/b'],
  ['web/src/components/card', '@/lib/b', '@/features/feed/b'],
  ['web/src/features/feed', '@/components/b', '@/features/chat/b'],
  ['web/src/features/feed', './b', '../chat/b'],
  ['web/src/features/feed/parts', '../b', '@/app/b'],
  ['web/src/app', '@/features/feed/b', 'firebase-admin/auth'],
].map(([folder, allowed, refused], at) => ({ file: `${folder}/a${at}.ts`, allowed, refused }));

const importing = (source: string) => `import '${source}';\nawait import('${source}');\n`;
const findings = lintFiles(
  Object.fromEntries(
    CASES.map(({ file, allowed, refused }) => [file, importing(allowed) + importing(refused)]),
  ),
);

test.each(CASES)('$file may import $allowed but not $refused', ({ file }) => {
  const own = findings.filter(({ filename }) => filename === file);
  expect(own.map(({ labels }) => labels[0].span.line).sort()).toEqual([3, 4]);
});

test('every subject’s folder is in the table', () => {
  const foldersIn = (path: string) =>
    readdirSync(fromRoot(`functions/src/${path}`)).filter((name) => !name.endsWith('.ts'));
  const groups = foldersIn('').filter((name) => !['platform', 'shared'].includes(name));
  const folders = groups.flatMap((group) =>
    readdirSync(fromRoot(`functions/src/${group}`)).map((name) => `${group}/${name}`),
  );
  expect(folders.sort()).toEqual(Object.keys(SUBJECTS).sort());
});

test('no subject can reach itself through what it may import', () => {
  const imports = new Map(
    Object.entries<string>(SUBJECTS).map(([folder, names]) => [
      folder.split('/')[1],
      names.split(' ').filter(Boolean),
    ]),
  );
  // Whatever imports nothing that is left is on no cycle.
  for (let before = Infinity; imports.size < before;) {
    before = imports.size;
    for (const [name, others] of imports)
      if (!others.some((other) => imports.has(other))) imports.delete(name);
  }
  expect([...imports.keys()]).toEqual([]);
});
