// One function instance in a process of its own. It tells its parent its port, and then answers
// each message with the reads made since the last.
import { createApp } from '../../../functions/src/platform/http/create-app';
import { routes } from '../../../functions/src/routes';
import { baselineRoutes } from './baseline';
import { meterReads } from './read-meter';

const takeReads = meterReads();
const app = createApp(process.argv[2] === 'baseline' ? baselineRoutes : routes);
const server = app.listen(0, '127.0.0.1', () => process.send?.(server.address()));
process.on('message', () => process.send?.(takeReads()));
process.on('disconnect', () => process.exit());
