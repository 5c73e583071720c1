// A ban, a timeout or a hold lies on the mailbox, so that neither deleting the account, adding a +tag
// nor moving escapes it. What an account may do, and whether it is shown, derives from there.
import { createHmac } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import {
  activeRestriction,
  ifAhead,
  laterOf,
  type StoredAccess,
  type StoredRestriction,
} from '../../platform/access';
import { forbidden } from '../../platform/errors';
import { collection, readQuery } from '../../platform/firebase';
import { settings } from '../../platform/settings';
import { t } from '../../shared/i18n/translate';
import { DAY_MS } from '../../shared/limits';
import type { Role } from '../../shared/roles';
import { type FormerMailbox, linkedTo, readMoves } from './former-mailboxes';

const BAN_KEPT_MS = (3 * 365 + 1) * DAY_MS;

export type Standing = Pick<StoredAccess, 'restriction' | 'held_until' | 'review_until'>;

/** What has been put on one account. It outlives the account. */
export interface AddressBan extends Standing {
  member_id: number;
  /** The account's mailbox comes last. Before it, any that the account has left by undoing a move. */
  mailboxes: string[];
  /** Null while a banned account exists. */
  expires_at: Timestamp | null;
}

export const addressBans = collection<AddressBan>('addressBans');
export const addressBanRef = (memberId: number) => addressBans.doc(String(memberId));

export const isKept = ({ expires_at }: AddressBan, now: Date) =>
  !expires_at || now.getTime() < expires_at.toMillis();

export const banKeptUntil = (now: Date) => Timestamp.fromMillis(now.getTime() + BAN_KEPT_MS);

/** The same for every address that reaches one inbox. Keyed, so that it cannot be found by guessing. */
export function mailboxHash(email: string): string {
  const at = email.lastIndexOf('@');
  const name = email.slice(0, at).replace(/(?<=.)\+.*/, '');
  const domain = email.slice(at + 1);
  const isGmail = domain === 'gmail.com' || domain === 'googlemail.com';
  const mailbox = isGmail ? `${name.replaceAll('.', '')}@gmail.com` : `${name}@${domain}`;
  return createHmac('sha256', settings.hashKey).update(`mailbox ${mailbox}`).digest('hex');
}

/** Some mailboxes, with the moves between them and the bans on them. */
export interface Mailboxes {
  hashes: string[];
  moves: FormerMailbox[];
  bans: AddressBan[];
}

/** Reads these mailboxes, and every other that a move or a ban ties to them. */
export async function readMailboxes(
  first: string[],
  now: Date,
  transaction?: Transaction,
): Promise<Mailboxes> {
  const hashes = new Set(first);
  const moves: FormerMailbox[] = [];
  const bans = new Map<number, AddressBan>();
  for (const hash of hashes) {
    const [moved, { docs }] = await Promise.all([
      readMoves(hash, now, transaction),
      readQuery(addressBans.where('mailboxes', 'array-contains', hash), transaction),
    ]);
    moves.push(...moved.filter(({ mailbox }) => mailbox === hash));
    for (const { mailbox, moved_to } of moved) hashes.add(mailbox).add(moved_to);
    for (const ban of docs.map((each) => each.data()).filter((each) => isKept(each, now))) {
      bans.set(ban.member_id, ban);
      for (const other of ban.mailboxes) hashes.add(other);
    }
  }
  return { hashes: [...hashes], moves, bans: [...bans.values()] };
}

export function bansOn(mailbox: string, { moves, bans }: Mailboxes): AddressBan[] {
  const linked = linkedTo(mailbox, moves);
  return bans.filter(({ mailboxes }) => mailboxes.some((each) => linked.includes(each)));
}

export interface Subject {
  id: number;
  mailbox: string;
  role: Role;
  /** The account's own, which binds it even once an operator has cleared the mailbox. */
  ban: AddressBan | undefined;
}

/** All that bind an account, its own first. */
export function bansOf({ id, mailbox, role, ban }: Subject, mailboxes: Mailboxes): AddressBan[] {
  // Staff are exempt, or a sanction on a lookalike address could lock out those who can lift it.
  const shared = role === 'user' ? bansOn(mailbox, mailboxes) : [];
  return [...(ban ? [ban] : []), ...shared.filter(({ member_id }) => member_id !== id)];
}

const endOf = (restriction: StoredRestriction | null) =>
  restriction ? (restriction.until?.toMillis() ?? Infinity) : 0;

/** The restriction, the hold and the wait that end last. Of two that end together, the first. */
export function strictest(all: Standing[], now: Date): Required<Standing> {
  const found: Required<Standing> = { restriction: null, held_until: null, review_until: null };
  for (const each of all) {
    const restriction = activeRestriction(each.restriction, now);
    if (endOf(restriction) > endOf(found.restriction)) found.restriction = restriction;
    for (const end of ['held_until', 'review_until'] as const)
      found[end] = laterOf(found[end], ifAhead(each[end], now));
  }
  return found;
}

export function standingOf(subject: Subject, mailboxes: Mailboxes, now: Date): Required<Standing> {
  const { restriction, ...holds } = strictest(bansOf(subject, mailboxes), now);
  const isOwn = !restriction || restriction === subject.ban?.restriction;
  return { restriction: isOwn ? restriction : { ...restriction, inherited: true }, ...holds };
}

/** Whether an access document or a profile has this standing now. */
export const hasStanding = (stored: Standing, standing: Required<Standing>, now: Date) =>
  isDeepStrictEqual(strictest([stored], now), standing);

/** Only the account that was sanctioned may still sign in, which is how its owner appeals. */
export function requireNotBarred({ restriction }: Pick<Standing, 'restriction'>, now: Date): void {
  if (!restriction?.inherited || !activeRestriction(restriction, now)) return;
  const detail =
    restriction.kind === 'ban'
      ? t(
          'An account that used this inbox is banned. If that account still exists, sign in with its exact email address to appeal.',
        )
      : t(
          'An account that used this inbox is in a timeout. If that account still exists, sign in with its exact email address to appeal.',
        );
  throw forbidden(detail, 'address_banned');
}
