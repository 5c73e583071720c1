import { sendQueuedMail } from '../../src/delivery/mail/send-queued-mail';
import { clock } from '../../src/platform/clock';
import { outbox } from '../../src/platform/mail/send-mail';

/** All that an address has been sent, oldest first. No trigger runs here, so the queue is sent first. */
export async function mailAt(email: string) {
  await sendQueuedMail(clock.now());
  const { docs } = await outbox.where('to', '==', email).get();
  return docs
    .map((mail) => mail.data())
    .sort((a, b) => a.sent_at.toMillis() - b.sent_at.toMillis());
}

/** Runs a job as if at a later time, and sends what it has queued. */
export async function runAndSend(job: (now: Date) => Promise<void>, time: Date) {
  await job(time);
  await sendQueuedMail(time);
}
