import { runCommand } from '../command';
import { remove } from '../files';
import { fromRoot } from '../paths';
import { bundleFunctions } from './bundle-functions';

runCommand(async () => {
  const lib = fromRoot('functions/lib');
  remove(lib);
  await bundleFunctions(lib);
});
