// A restriction follows the mailbox, so that neither deleting the account nor adding a +tag escapes it.
import { createHmac } from 'node:crypto';
import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import type { StoredRestriction } from '../platform/access';
import { forbidden } from '../platform/errors';
import { collection } from '../platform/firebase';
import { settings } from '../platform/settings';
import { DAY_MS } from '../shared/limits';

const BAN_KEPT_MS = (3 * 365 + 1) * DAY_MS;

/** By member id. It outlives the account. */
const addressBans = collection<{ mailbox: string; kind: 'ban' | 'timeout'; expires_at: Timestamp }>(
  'addressBans',
);

/** The same for every address that reaches one inbox. Keyed, so that it cannot be found by guessing. */
export function mailboxHash(email: string): string {
  const at = email.lastIndexOf('@');
  const name = email.slice(0, at).replace(/(?<=.)\+.*/, '');
  const domain = email.slice(at + 1);
  const isGmail = domain === 'gmail.com' || domain === 'googlemail.com';
  const mailbox = isGmail ? `${name.replaceAll('.', '')}@gmail.com` : `${name}@${domain}`;
  return createHmac('sha256', settings.hashKey).update(`mailbox ${mailbox}`).digest('hex');
}

const endOf = ({ until }: StoredRestriction, now: Date) =>
  until ?? Timestamp.fromMillis(now.getTime() + BAN_KEPT_MS);

export function setAddressBan(
  transaction: Transaction,
  memberId: number,
  mailbox: string,
  restriction: StoredRestriction | null,
  now: Date,
): void {
  const ref = addressBans.doc(String(memberId));
  if (!restriction) return void transaction.delete(ref);
  transaction.set(ref, { mailbox, kind: restriction.kind, expires_at: endOf(restriction, now) });
}

/** For an account that is gone, and has no log to derive from: keeps whichever ends later. */
export async function tightenAddressBan(
  transaction: Transaction,
  memberId: number,
  mailbox: string,
  restriction: StoredRestriction,
  now: Date,
): Promise<void> {
  const earlier = (await transaction.get(addressBans.doc(String(memberId)))).data();
  if (earlier && earlier.expires_at.toMillis() >= endOf(restriction, now).toMillis()) return;
  setAddressBan(transaction, memberId, mailbox, restriction, now);
}

const bansOn = (email: string) => addressBans.where('mailbox', '==', mailboxHash(email));

/** A restricted account itself may still sign in, which is how its owner appeals. */
export async function requireMailboxClear(
  transaction: Transaction,
  email: string,
  ownId: number | undefined,
  now: Date,
): Promise<void> {
  const found = (await transaction.get(bansOn(email))).docs;
  const bans = found.filter((ban) => ban.data().expires_at.toMillis() > now.getTime());
  if (bans.length === 0 || bans.some(({ id }) => id === String(ownId))) return;
  const state = bans.some((ban) => ban.data().kind === 'ban') ? 'is banned' : 'is in a timeout';
  throw forbidden(
    `An account that used this mailbox ${state}. If that account still exists, sign in with its exact address to appeal.`,
    'address_banned',
  );
}

/** For an operator, because a deleted account can no longer appeal. Returns how many were lifted. */
export async function liftAddressBans(email: string): Promise<number> {
  const { docs } = await bansOn(email).get();
  await Promise.all(docs.map(({ ref }) => ref.delete()));
  return docs.length;
}
