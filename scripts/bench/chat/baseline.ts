import { join } from 'node:path';
import { build } from 'esbuild';
import { serveOtherFunctions } from '../../local/build/functions';
import { onExit } from '../../local/command';
import { remove, writeAtomically } from '../../local/files';
import { fromRoot } from '../../local/paths';
import { type Plan, siteUrl, suitePaths } from '../../local/plan';

const PAGE = `<!doctype html>
<title>Bare</title>
<p role="log" aria-label="Messages"></p>
<textarea aria-label="Message"></textarea>
<script type="module" src="/bare.js"></script>
`;

/** Adds the bare function and its page to a running suite, and returns the page's address. */
export async function installBaseline(plan: Plan): Promise<string> {
  const { web } = suitePaths(plan.name);
  const [page, script] = [join(web, 'bare.html'), join(web, 'bare.js')];
  onExit(() => [page, script].forEach((file) => remove(file)));
  writeAtomically(page, PAGE);
  await build({
    entryPoints: [fromRoot('scripts/bench/chat/bare-page.ts')],
    outfile: script,
    bundle: true,
    minify: true,
    format: 'esm',
  });
  await serveOtherFunctions(plan, 'scripts/bench/chat/bare-function.ts');
  return `${siteUrl(plan)}/bare?project=${plan.projectId}&port=${plan.ports.firestore}`;
}
