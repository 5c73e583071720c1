// One instance of the API in a plain Node process, on the port that it is given.
import { createApp } from '../../../functions/src/platform/http/create-app';
import { routes } from '../../../functions/src/routes';
import { HOST } from '../../local/ports';

const server = createApp(routes).listen(Number(process.argv[2]), HOST, () =>
  process.send?.(server.address()),
);
process.on('disconnect', () => process.exit());
