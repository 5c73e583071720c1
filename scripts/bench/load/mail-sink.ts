import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { SMTPServer } from 'smtp-server';
import { HOST } from '../../local/ports';

/** An SMTP server on this machine that takes every mail and keeps none. Returns its address. */
export async function startMailSink(): Promise<string> {
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onData: (stream, _session, done) => void stream.on('end', done).resume(),
  });
  // Cutting its connections is what it is here for.
  const listener = smtp.on('error', () => undefined).listen(0, HOST);
  await once(listener.unref(), 'listening');
  return `${HOST}:${(listener.address() as AddressInfo).port}`;
}
