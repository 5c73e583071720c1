// A mailbox that an account has moved away from still counts as that person's, or a move would wipe it clean.
import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { collection, readQuery } from '../../platform/firebase';
import { DAY_MS } from '../../shared/limits';
import { isLive } from './address-change/address-links';

/** After that, an employer or a provider may have given the mailbox to someone else. */
const REMEMBERED_MS = 365 * DAY_MS;

export interface FormerMailbox {
  member_id: number;
  mailbox: string;
  moved_to: string;
  expires_at: Timestamp;
}

export const formerMailboxes = collection<FormerMailbox>('formerMailboxes');
export const formerMailboxRef = (memberId: number, mailbox: string) =>
  formerMailboxes.doc(`${memberId}_${mailbox}`);

export function rememberMailbox(
  transaction: Transaction,
  move: Omit<FormerMailbox, 'expires_at'>,
  now: Date,
): FormerMailbox {
  const former = { ...move, expires_at: Timestamp.fromMillis(now.getTime() + REMEMBERED_MS) };
  transaction.set(formerMailboxRef(move.member_id, move.mailbox), former);
  return former;
}

/** The moves from and to a mailbox. */
export async function readMoves(mailbox: string, now: Date, transaction?: Transaction) {
  const found = await Promise.all(
    ['mailbox', 'moved_to'].map((end) =>
      readQuery(formerMailboxes.where(end, '==', mailbox), transaction),
    ),
  );
  return found
    .flatMap(({ docs }) => docs.map((move) => move.data()))
    .filter((move) => isLive(move, now));
}

/** This mailbox and all that a chain of moves joins to it, which count as one. */
export function linkedTo(mailbox: string, moves: FormerMailbox[]): string[] {
  const linked = new Set([mailbox]);
  for (const each of linked) {
    for (const move of moves) {
      if (move.mailbox === each) linked.add(move.moved_to);
      if (move.moved_to === each) linked.add(move.mailbox);
    }
  }
  return [...linked];
}
