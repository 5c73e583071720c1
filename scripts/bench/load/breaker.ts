import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { HOST } from '../../local/ports';

/** `refusing` drops every connection, as a stopped service does. `silent` takes them and never answers. */
export type Fault = 'refusing' | 'silent';

/** A relay to a port on this machine, through which that service can be made to seem down. */
export async function startBreaker(target: string) {
  const sockets = new Set<Socket>();
  let fault: Fault | null = null;
  let resetsNext = false;

  function track(socket: Socket) {
    sockets.add(socket);
    return socket
      .setNoDelay()
      .on('error', () => socket.destroy())
      .on('close', () => sockets.delete(socket));
  }
  const server = createServer((client) => {
    track(client);
    if (fault === 'refusing') return void client.resetAndDestroy();
    if (fault === 'silent') return void client.resume();
    const service = track(connect(Number(target.split(':').at(-1)), HOST));
    client.on('data', () => {
      if (resetsNext) client.resetAndDestroy();
      resetsNext = false;
    });
    client.pipe(service).pipe(client);
    client.on('close', () => service.destroy());
    service.on('close', () => client.destroy());
  });
  await once(server.listen(0, HOST).unref(), 'listening');

  return {
    address: `${HOST}:${(server.address() as AddressInfo).port}`,
    /** Resets the one connection that next carries a request. */
    resetOnce: () => void (resetsNext = true),
    set(next: Fault | null) {
      fault = next;
      for (const socket of sockets) socket.destroy();
    },
  };
}
export type Breaker = Awaited<ReturnType<typeof startBreaker>>;
