// A restriction follows the mailbox, so that neither deleting the account, adding a +tag nor moving escapes it.
import { createHmac } from 'node:crypto';
import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import type { StoredRestriction } from '../../platform/access';
import { forbidden } from '../../platform/errors';
import { collection, db, readAll, readQuery } from '../../platform/firebase';
import { settings } from '../../platform/settings';
import { t } from '../../shared/i18n/translate';
import { DAY_MS } from '../../shared/limits';
import type { Role } from '../../shared/roles';
import { isLive } from './address-links';
import { formerMailboxes, mailboxesAround } from './former-mailboxes';

const BAN_KEPT_MS = (3 * 365 + 1) * DAY_MS;

/** By member id. It outlives the account. */
export const addressBans = collection<{
  mailbox: string;
  kind: 'ban' | 'timeout';
  expires_at: Timestamp;
}>('addressBans');
export const addressBanRef = (memberId: number) => addressBans.doc(String(memberId));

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
  const ref = addressBanRef(memberId);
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
  const earlier = (await transaction.get(addressBanRef(memberId))).data();
  if (earlier && earlier.expires_at.toMillis() >= endOf(restriction, now).toMillis()) return;
  setAddressBan(transaction, memberId, mailbox, restriction, now);
}

const bansOn = (mailbox: string) => addressBans.where('mailbox', '==', mailbox);

/** What keeps an account out because another on its mailbox is restricted, if anything does. */
export async function barOn(
  { id, mailbox }: { id: number; mailbox: string | null },
  role: Role,
  now: Date,
  transaction?: Transaction,
): Promise<'ban' | 'timeout' | null> {
  // Staff are exempt, or a sanction on a test account could lock out those who can lift it.
  if (role !== 'user' || mailbox === null) return null;
  const { mailboxes, movedAway } = await mailboxesAround(id, mailbox, now, transaction);
  const found = await Promise.all(mailboxes.map((each) => readQuery(bansOn(each), transaction)));
  const ids = [
    ...new Set([...found.flatMap(({ docs }) => docs.map((ban) => Number(ban.id))), ...movedAway]),
  ];
  const stored = await readAll(transaction ?? db, ids.map(addressBanRef));
  const kinds = stored.map((ban) => (ban && isLive(ban, now) ? ban.kind : null));
  // A restricted account itself may still sign in, which is how its owner appeals.
  if (kinds[ids.indexOf(id)]) return null;
  return kinds.includes('ban') ? 'ban' : kinds.includes('timeout') ? 'timeout' : null;
}

export function mailboxBarred(kind: 'ban' | 'timeout') {
  const detail =
    kind === 'ban'
      ? t(
          'An account that used this mailbox is banned. If that account still exists, sign in with its exact address to appeal.',
        )
      : t(
          'An account that used this mailbox is in a timeout. If that account still exists, sign in with its exact address to appeal.',
        );
  return forbidden(detail, 'address_banned');
}

/** For an operator, because a deleted account can no longer appeal. Returns how many were lifted. */
export async function liftAddressBans(email: string): Promise<number> {
  const mailbox = mailboxHash(email);
  const { docs } = await bansOn(mailbox).get();
  const { docs: left } = await formerMailboxes.where('mailbox', '==', mailbox).get();
  const followed = await readAll(
    db,
    left.map((former) => addressBanRef(former.data().member_id)),
  );
  const cut = left.filter((_, index) => followed[index]);
  await Promise.all([...docs, ...cut].map(({ ref }) => ref.delete()));
  return docs.length + cut.length;
}
