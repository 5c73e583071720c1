import { Timestamp } from 'firebase-admin/firestore';
import type { QueuedMail } from '../../platform/mail/mail-queue';
import { DAY_MS, HOUR_MS } from '../../shared/limits';
import { FAILED_MAIL_KEPT_DAYS, MAIL_TRIED_DAYS, type MailProblem } from '../../shared/mail';

/** Most outages are short, so for this long every run of the schedule tries again. */
const EAGER_MS = 4 * 60_000;

/** What a failed try changes. Each pause is half of the time waited so far, up to an hour. */
export function afterFailure({ queued_at }: QueuedMail, problem: MailProblem, now: Date) {
  const later = (ms: number) => Timestamp.fromMillis(now.getTime() + Math.round(ms));
  const waitedMs = now.getTime() - queued_at.toMillis();
  if (problem === 'unknown_address' || waitedMs >= MAIL_TRIED_DAYS * DAY_MS) {
    const expires_at = later(FAILED_MAIL_KEPT_DAYS * DAY_MS);
    return { problem, due_at: null, failed_at: later(0), expires_at };
  }
  // At least a millisecond, so that this same run does not try again.
  return { problem, due_at: later(Math.min(Math.max((waitedMs - EAGER_MS) / 2, 1), HOUR_MS)) };
}
