// A wait for review is a hold that no moderator began. It lies on the mailbox as a hold does, so
// deleting the photo, the profile or the account does not end it.
import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { queueMail } from '../../platform/mail/mail-queue';
import { transact } from '../../platform/transact';
import { HOUR_MS } from '../../shared/limits';
import { HOLD_HOURS } from '../../shared/moderation';
import { strictest } from './address-bans';
import { impose, type PersonOf, readPersonOf } from './mailbox-standing';

export const endOfWait = (start: Date) =>
  Timestamp.fromMillis(start.getTime() + HOLD_HOURS * HOUR_MS);

/** Only writes. A running wait is not moved, and no mail is sent, for less than an hour. */
export function waitUntil(
  transaction: Transaction,
  person: PersonOf,
  until: Timestamp,
  now: Date,
): void {
  const running = strictest(person.binding, now).review_until?.toMillis() ?? now.getTime();
  if (until.toMillis() < running + HOUR_MS) return;
  impose(transaction, person, { review_until: until }, now);
  if (person.members.some(({ id }) => id === person.id))
    queueMail(transaction, { kind: 'held', member_id: person.id, until, for_review: true }, now);
}

/** Only writes. A wait that is running keeps its end. */
export function keepWaiting(transaction: Transaction, person: PersonOf, now: Date): void {
  if (!strictest(person.binding, now).review_until)
    waitUntil(transaction, person, endOfWait(now), now);
}

export const waitForReview = (memberId: number, now: Date) =>
  transact(async (transaction) =>
    keepWaiting(transaction, await readPersonOf(transaction, memberId, now), now),
  );
