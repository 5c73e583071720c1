import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { conversationsOf } from '../../../functions/src/dating/chat/chat-store';
import { runJobs } from '../../../functions/src/jobs';
import { erasedAccountRef } from '../../../functions/src/members/auth/erased-accounts';
import { createApp } from '../../../functions/src/platform/http/create-app';
import { routes } from '../../../functions/src/routes';
import { origin } from '../../local/plan';
import { HOST } from '../../local/ports';
import { newMember } from '../shared/members';
import { fine, whole } from '../shared/report';
import { addHistory } from './history';

export interface Step {
  step: string;
  seconds: number;
  /** The longest that the instance could answer nobody else. */
  stallMs: number;
  outcome: string;
}

async function timed<T>(
  step: string,
  work: () => Promise<T>,
  describe: (result: T) => Promise<string>,
): Promise<Step> {
  const stalls = monitorEventLoopDelay();
  stalls.enable();
  const started = performance.now();
  const result = await work();
  const seconds = (performance.now() - started) / 1000;
  stalls.disable();
  return { step, seconds, stallMs: stalls.max / 1e6, outcome: await describe(result) };
}

const sizeOf = async (reply: Response) =>
  `${fine((await reply.arrayBuffer()).byteLength / 2 ** 20)} MB`;

export async function measureLeaving(times: number): Promise<{ requests: Step[]; jobs: Step[] }> {
  const server = createApp(routes).listen(0, HOST);
  await once(server, 'listening');
  const site = origin((server.address() as AddressInfo).port);
  const { id, token } = await newMember(site, 'Busy (invented)');
  await addHistory(id, times);

  const request = (method: string, path: string) => async () => {
    const reply = await fetch(`${site}/v1${path}`, {
      method,
      headers: { Authorization: `Bearer ${token}` },
    });
    if (!reply.ok) throw new Error(`${path} answered ${reply.status}: ${await reply.text()}`);
    return reply;
  };
  const chatsLeft = async () =>
    `${whole((await conversationsOf(id).count().get()).data().count)} chats left`;
  const requests = [
    await timed('Export', request('GET', '/account/export'), sizeOf),
    await timed('Archive', request('GET', '/account/export/archive'), async (reply) =>
      sizeOf(await fetch(((await reply.json()) as { url: string }).url)),
    ),
    await timed('Delete the account', request('DELETE', '/account'), chatsLeft),
  ];
  const jobs: Step[] = [];
  while (!(await erasedAccountRef(id).get()).data()?.finished) {
    jobs.push(await timed(`Jobs, run ${jobs.length + 1}`, runJobs, chatsLeft));
  }
  server.close();
  return { requests, jobs };
}
