import type { Readable } from 'node:stream';
import { Timestamp } from 'firebase-admin/firestore';
import { community } from '../../shared/community';
import { cleanLine } from '../../shared/text';
import { errorCode } from '../errors';
import { collection } from '../firebase';
import { settings } from '../settings';
import { type Letter, letterHtml, letterText } from './letter';
import { noteMailFailed, noteMailTaken, usesOutbox } from './probe-mail';
import { smtpOptions } from './smtp-options';

interface OutboxDocument {
  from: string;
  to: string;
  subject: string;
  text: string;
  /** The whole message, as it would have gone over SMTP. */
  raw: string;
  sent_at: Timestamp;
}

export const outbox = collection<OutboxDocument>('outbox');

/** For a whole mail, so that the request that sends it still answers within Hosting's 60 s. */
const DEADLINE_MS = 40_000;
/** Some providers allow an account no more at once. */
const CONNECTIONS = 3;

/** The mail was certainly not taken and may be later, so sending it again cannot double it. */
export class MailDeferred extends Error {
  override readonly name = 'MailDeferred';
  readonly code: string | number | undefined;

  constructor(cause: unknown) {
    super('The mail server did not take the mail.', { cause });
    this.code = errorCode(cause);
  }
}

function listHeaders({ unsubscribeUrl }: Letter) {
  if (!unsubscribeUrl) return undefined;
  return {
    // Unfolded, because some mail programs miss an address that starts on the next line.
    'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    'Auto-Submitted': 'auto-generated',
  };
}

function messageOf(letter: Letter) {
  return {
    from: { name: community.name, address: settings.mailFrom },
    to: { name: '', address: letter.to },
    subject: cleanLine(letter.subject),
    text: letterText(letter),
    html: letterHtml(letter),
    headers: listHeaders(letter),
  };
}

/** Resolves once the SMTP server, or the local outbox, has taken the mail. */
export type Send = (letter: Letter) => Promise<void>;

async function putInOutbox(letter: Letter): Promise<void> {
  const { createTransport } = await import('nodemailer');
  const message = messageOf(letter);
  const sent = await createTransport({ streamTransport: true, buffer: true }).sendMail(message);
  const raw = (sent.message as Buffer).toString();
  const { subject, text } = message;
  const sent_at = Timestamp.now();
  await outbox.add({ from: settings.mailFrom, to: letter.to, subject, text, raw, sent_at });
}

/** `body` is opened once the server has let us in, and read once it has accepted the envelope. */
function mayBeSentAgain(error: { responseCode?: number }, body: Readable | undefined): boolean {
  if (!body) return true;
  if (error.responseCode) return Math.floor(error.responseCode / 100) === 4;
  return !body.readableDidRead;
}

/** The work's mails share connections, which end with it: an idle instance cannot keep one alive. */
export async function withMailer(work: (send: Send) => Promise<void>): Promise<void> {
  if (usesOutbox()) return work(putInOutbox);
  const { createTransport } = await import('nodemailer');
  const url = settings.smtpUrl;
  const transport = createTransport({
    ...smtpOptions(url),
    pool: true,
    maxConnections: CONNECTIONS,
    // Or the pool would itself send again after a broken connection.
    maxRequeues: 0,
  });
  // Nodemailer copies a message, so it is known again by its signal.
  const bodies = new WeakMap<AbortSignal, Readable>();
  transport.use('stream', ({ message, data: { signal } }, done) => {
    message.processFunc((body) => {
      if (signal) bodies.set(signal, body);
      return body;
    });
    done();
  });

  async function send(letter: Letter) {
    const signal = AbortSignal.timeout(DEADLINE_MS);
    await transport
      .sendMail({ ...messageOf(letter), signal })
      .catch((error: Error & { responseCode?: number }) => {
        noteMailFailed();
        throw mayBeSentAgain(error, bodies.get(signal)) ? new MailDeferred(error) : error;
      });
    noteMailTaken(url);
  }
  await work(send).finally(() => transport.close());
}

export const sendMail: Send = (letter) => withMailer((send) => send(letter));
