import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { fromRoot } from '../../local/paths';
import { origin } from '../../local/plan';

export interface Sample {
  ms: number;
  reads: number;
  body: Record<string, unknown>;
}

export interface Instance {
  /** One at a time, so that every read belongs to this request. */
  request: (path: string, init?: RequestInit) => Promise<Sample>;
}

export async function withInstance<T>(
  kind: 'ours' | 'baseline',
  use: (instance: Instance) => Promise<T>,
): Promise<T> {
  // The baseline holds every profile in range at once.
  const execArgv = ['--import', 'tsx', '--max-old-space-size=6144'];
  const child = fork(fromRoot('scripts/bench/matching/serve.ts'), [kind], { execArgv });
  const exited = once(child, 'exit');
  async function nextMessage(): Promise<unknown> {
    const [message] = (await Promise.race([once(child, 'message'), exited])) as unknown[];
    if (!child.connected) throw new Error(`The instance (${kind}) ended by itself.`);
    return message;
  }

  try {
    const { port } = (await nextMessage()) as AddressInfo;
    return await use({
      async request(path, init) {
        const started = performance.now();
        const response = await fetch(origin(port) + path, init);
        const body = (await response.json()) as Sample['body'];
        const ms = performance.now() - started;
        if (!response.ok) throw new Error(`${path} (${kind}): ${JSON.stringify(body)}`);
        child.send('reads');
        return { ms, body, reads: (await nextMessage()) as number };
      },
    });
  } finally {
    child.kill();
    await exited;
  }
}
