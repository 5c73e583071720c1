import { Timestamp } from 'firebase-admin/firestore';
import { cleanLine } from '../../shared/text';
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

/** Resolves once the SMTP server, or the local outbox, has taken the mail. */
export async function sendMail(letter: Letter): Promise<void> {
  const { createTransport } = await import('nodemailer');
  const subject = cleanLine(letter.subject);
  const text = letterText(letter);
  const message = {
    from: { name: 'Earnest', address: settings.mailFrom },
    to: { name: '', address: letter.to },
    subject,
    text,
    html: letterHtml(letter),
  };

  if (settings.isLocal && settings.smtpUrl === 'outbox') {
    const sent = await createTransport({ streamTransport: true, buffer: true }).sendMail(message);
    const raw = (sent.message as Buffer).toString();
    const sent_at = Timestamp.now();
    await outbox.add({ from: settings.mailFrom, to: letter.to, subject, text, raw, sent_at });
    return;
  }

  await createTransport({
    url: settings.smtpUrl,
    connectionTimeout: SMTP_TIMEOUT_MS,
    greetingTimeout: SMTP_TIMEOUT_MS,
    socketTimeout: SMTP_TIMEOUT_MS,
  }).sendMail(message);
}
