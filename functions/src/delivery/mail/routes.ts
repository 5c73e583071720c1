import { Timestamp } from 'firebase-admin/firestore';
import { route } from '../../platform/http/route';
import { mailQueue, type QueuedMail, untried, waitingMail } from '../../platform/mail/mail-queue';
import { iso, isoOrNull } from '../../platform/times';
import { transact } from '../../platform/transact';
import { loadPeople } from '../../safety/moderation/people';
import { DAY_MS } from '../../shared/limits';
import { FAILED_MAIL_KEPT_DAYS, MAIL_PROBLEMS } from '../../shared/mail';

const FAILURES_LISTED = 50;
const RETRIED_AT_ONCE = 500;

/** An admin may be the one who was reported, and an address without an account is nobody's business. */
const shownMember = (mail: QueuedMail) =>
  mail.kind === 'report_decided' ? undefined : mail.member_id;

export const mailRoutes = [
  route('GET /v1/admin/mail', async ({ now }) => {
    const keptSince = Timestamp.fromMillis(now.getTime() - FAILED_MAIL_KEPT_DAYS * DAY_MS);
    const failed = mailQueue.where('failed_at', '>', keptSince).orderBy('failed_at', 'desc');
    const [waiting, first, failedTotal, latest] = await Promise.all([
      waitingMail.count().get(),
      waitingMail.orderBy('queued_at').limit(1).get(),
      failed.count().get(),
      failed.limit(FAILURES_LISTED).get(),
    ]);
    const oldest = first.docs[0]?.data();
    const person = await loadPeople(latest.docs.flatMap((mail) => shownMember(mail.data()) ?? []));
    return {
      waiting: waiting.data().count,
      oldest_queued_at: isoOrNull(oldest?.queued_at ?? null),
      problem: oldest?.problem ?? null,
      failed_total: failedTotal.data().count,
      failed: latest.docs.map((found) => {
        const mail = found.data();
        const memberId = shownMember(mail);
        return {
          id: found.id,
          kind: mail.kind,
          email: memberId ? person(memberId).email : null,
          problem: mail.problem,
          failed_at: iso(mail.failed_at ?? mail.queued_at),
        };
      }),
    };
  }),

  route('POST /v1/admin/mail/retry', ({ now }) =>
    transact(async (transaction) => {
      const troubled = mailQueue.where('problem', 'in', MAIL_PROBLEMS).limit(RETRIED_AT_ONCE);
      const { docs } = await transaction.get(troubled);
      for (const { ref } of docs) transaction.update(ref, untried(now));
      return { queued: docs.length };
    }),
  ),
];
