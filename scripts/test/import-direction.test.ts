import { ESLint } from 'eslint';
import tseslint from 'typescript-eslint';
import { expect, test } from 'vitest';
import { root } from '../local/paths';

// Without types, a file need not exist to be linted.
const eslint = new ESLint({ cwd: root, overrideConfig: tseslint.configs.disableTypeChecked });

async function countRefusals(filePath, source) {
  const code = `import '${source}';\nawait import('${source}');\n`;
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return new Set(messages.map(({ line }) => line)).size;
}

test.each([
  ['functions/src/shared/a.ts', 'zod', 'node:fs'],
  ['functions/src/shared/a.ts', './api/b', '../platform/b'],
  ['functions/src/shared/api/a.ts', '../b', '../../platform/b'],
  ['functions/src/platform/a.ts', '../shared/b', '../chat/b'],
  ['functions/src/platform/http/a.ts', '../b', '../../chat/b'],
  ['web/src/main.tsx', '@shared/b', '../../functions/src/shared/b'],
  ['web/src/lib/a.ts', '@/theme/b', '@/components/b'],
  ['web/src/components/card/a.tsx', '@/lib/b', '@/features/feed/b'],
  ['web/src/features/feed/a.tsx', '@/components/b', '@/features/chat/b'],
  ['web/src/features/feed/a.tsx', './b', '../chat/b'],
  ['web/src/features/feed/parts/a.tsx', '../b', '@/app/b'],
  ['web/src/app/a.tsx', '@/features/feed/b', 'firebase-admin/auth'],
])(
  '%s may import %s but not %s',
  async (file, allowed, refused) => {
    expect(await countRefusals(file, allowed)).toBe(0);
    expect(await countRefusals(file, refused)).toBe(2);
  },
  90_000,
);
