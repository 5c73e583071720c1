// The site is built in a process of its own, because a build changes `process.env`.
import { buildWeb } from '../../../web/build';
import type { webEnv } from '../environment';

const [outDir = '', env = ''] = process.argv.slice(2);
await buildWeb({ outDir, env: JSON.parse(env) as ReturnType<typeof webEnv> });
// Prerendering loads the app, whose libraries may leave timers running.
process.exit();
