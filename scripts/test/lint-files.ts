import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fromRoot } from '../local/paths';
import { tool } from '../local/processes/run';

/** Lints made-up files, by their paths, under the project's configuration. Returns our own rules' findings. */
export function lintFiles(files: Record<string, string>) {
  const cwd = mkdtempSync(join(tmpdir(), 'lint-'));
  for (const path of ['.oxlintrc.json', 'scripts/lint'])
    cpSync(fromRoot(path), join(cwd, path), { recursive: true });
  symlinkSync(fromRoot('node_modules'), join(cwd, 'node_modules'));
  writeFileSync(join(cwd, 'package.json'), '{"type": "module"}');
  for (const [path, code] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), code);
  }
  const [command, ...args] = tool('oxlint');
  const { stdout } = spawnSync(command, [...args, '--format=json', ...Object.keys(files)], { cwd });
  rmSync(cwd, { recursive: true });
  return JSON.parse(String(stdout)).diagnostics.filter(({ code }) => code?.startsWith('earnest'));
}
