import { Timestamp } from 'firebase-admin/firestore';
import { cleanLine } from '../../shared/text';
import { errorCode } from '../errors';
import { collection } from '../firebase';
import { settings } from '../settings';
import { type Letter, letterHtml, letterText } from './letter';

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

const SMTP_TIMEOUT_MS = 5000;
const PROBE_KEPT_MS = 5000;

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

const usesOutbox = () => settings.isLocal && settings.smtpUrl === 'outbox';

async function smtpTransport() {
  const { createTransport } = await import('nodemailer');
  return createTransport({
    url: settings.smtpUrl,
    connectionTimeout: SMTP_TIMEOUT_MS,
    greetingTimeout: SMTP_TIMEOUT_MS,
    socketTimeout: SMTP_TIMEOUT_MS,
  });
}

let lastProbe: { url: string; at: number; result: Promise<unknown> } | undefined;

/** Signs in to the SMTP server. Anyone can ask for health, so one result serves for a while. */
export async function probeMail(): Promise<void> {
  if (usesOutbox()) return;
  const [url, at] = [settings.smtpUrl, performance.now()];
  if (lastProbe?.url !== url || at - lastProbe.at > PROBE_KEPT_MS) {
    lastProbe = { url, at, result: smtpTransport().then((transport) => transport.verify()) };
  }
  await lastProbe.result;
}

/** Resolves once the SMTP server, or the local outbox, has taken the mail. */
export async function sendMail(letter: Letter): Promise<void> {
  const subject = cleanLine(letter.subject);
  const text = letterText(letter);
  const message = {
    from: { name: 'Earnest', address: settings.mailFrom },
    to: { name: '', address: letter.to },
    subject,
    text,
    html: letterHtml(letter),
    headers: listHeaders(letter),
  };

  if (usesOutbox()) {
    const { createTransport } = await import('nodemailer');
    const sent = await createTransport({ streamTransport: true, buffer: true }).sendMail(message);
    const raw = (sent.message as Buffer).toString();
    const sent_at = Timestamp.now();
    await outbox.add({ from: settings.mailFrom, to: letter.to, subject, text, raw, sent_at });
    return;
  }

  const transport = await smtpTransport();
  // Nodemailer opens the message's stream only once the server has greeted it and let it in.
  let offered = false;
  transport.use('stream', (mail, done) => {
    mail.message.processFunc((stream) => {
      offered = true;
      return stream;
    });
    done();
  });
  await transport.sendMail(message).catch((error: { responseCode?: number }) => {
    const askedToWait = Math.floor((error.responseCode ?? 0) / 100) === 4;
    throw !offered || askedToWait ? new MailDeferred(error) : (error as Error);
  });
}
