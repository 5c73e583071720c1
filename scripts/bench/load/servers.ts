import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { onExit } from '../../local/command';
import { fromRoot } from '../../local/paths';
import { origin } from '../../local/plan';

async function launch(port: number, env: NodeJS.ProcessEnv) {
  const child = fork(fromRoot('scripts/bench/load/serve.ts'), [String(port)], {
    execArgv: ['--import', 'tsx'],
    env: { ...process.env, ...env },
    // The faults fill the log with errors that the report already counts.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const exited = once(child, 'exit');
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  onExit(kill);
  const [address] = (await Promise.race([once(child, 'message'), exited])) as [AddressInfo];
  if (!child.connected) throw new Error('A server process did not start.');
  return { port: address.port, kill };
}

export async function startServer(env: NodeJS.ProcessEnv = {}) {
  let running = await launch(0, env);
  return {
    origin: origin(running.port),
    stop: () => running.kill(),
    /** Kills the process in the middle of whatever it is doing, and starts another in its place. */
    async crash() {
      await running.kill();
      running = await launch(running.port, env);
    },
  };
}
export type Server = Awaited<ReturnType<typeof startServer>>;
