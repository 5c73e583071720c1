import { runCommand } from './local/command';
import { suiteEnv } from './local/environment';
import { operatorCli } from './local/operator';
import { run } from './local/processes/run';
import { projectEnv, takeProject } from './local/real-project';
import { Remedy } from './local/remedy';
import { findRunning } from './local/running';

function localEnv() {
  const plan = findRunning('start') ?? findRunning('empty');
  if (plan) return suiteEnv(plan);
  throw new Remedy(
    'Earnest is not running here: run `npm start` first, or name a real project with `-- --project <id>`.',
  );
}

runCommand(async (args) => {
  const { project, rest } = takeProject(args);
  const env = project === undefined ? localEnv() : projectEnv(project);
  return (await run([...operatorCli, ...rest], { env })).code;
});
