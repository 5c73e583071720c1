// A mailbox that an account has moved away from still counts as that person's, or a move would wipe it clean.
import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { collection, readQuery } from '../../platform/firebase';
import { DAY_MS } from '../../shared/limits';
import { isLive } from './address-links';

/** After that, an employer or a provider may have given the mailbox to someone else. */
const REMEMBERED_MS = 365 * DAY_MS;

interface FormerMailbox {
  member_id: number;
  mailbox: string;
  expires_at: Timestamp;
}

export const formerMailboxes = collection<FormerMailbox>('formerMailboxes');
export const formerMailboxRef = (memberId: number, mailbox: string) =>
  formerMailboxes.doc(`${memberId}_${mailbox}`);

export function rememberMailbox(
  transaction: Transaction,
  memberId: number,
  mailbox: string,
  now: Date,
): void {
  transaction.set(formerMailboxRef(memberId, mailbox), {
    member_id: memberId,
    mailbox,
    expires_at: Timestamp.fromMillis(now.getTime() + REMEMBERED_MS),
  });
}

/** All the mailboxes of a member who is now on this one, and everyone who has moved away from any of them. */
export async function mailboxesAround(
  memberId: number,
  current: string,
  now: Date,
  transaction?: Transaction,
): Promise<{ mailboxes: string[]; movedAway: number[] }> {
  async function find(field: keyof FormerMailbox, value: string | number) {
    const { docs } = await readQuery(formerMailboxes.where(field, '==', value), transaction);
    return docs.map((former) => former.data()).filter((former) => isLive(former, now));
  }
  const own = await find('member_id', memberId);
  const mailboxes = [...new Set([current, ...own.map(({ mailbox }) => mailbox)])];
  const others = await Promise.all(mailboxes.map((mailbox) => find('mailbox', mailbox)));
  return { mailboxes, movedAway: [...new Set(others.flat().map(({ member_id }) => member_id))] };
}
