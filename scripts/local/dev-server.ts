// Vite runs in a process of its own, because it exits on SIGTERM before data could be saved.
import { createServer } from 'vite';
import { fromRoot } from './paths';
import { functionUrl, type Plan } from './plan';
import { HOST } from './ports';

process.on('disconnect', () => process.exit());

const plan = JSON.parse(process.argv[2] ?? '') as Plan;
const server = await createServer({
  configFile: fromRoot('web/vite.config.ts'),
  root: fromRoot('web'),
  server: {
    host: HOST,
    port: plan.ports.hosting,
    strictPort: true,
    proxy: { '/v1/media/upload': functionUrl(plan, 'upload'), '/v1': functionUrl(plan, 'api') },
  },
});
await server.listen();
process.send?.('ready');
