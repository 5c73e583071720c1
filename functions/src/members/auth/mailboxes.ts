// One person can hold several accounts: with +tags, or by deleting or moving one and signing up again.
import type { Transaction } from 'firebase-admin/firestore';
import { accessRef } from '../../platform/access';
import { db, readAll, type Reader, readQuery } from '../../platform/firebase';
import { accountRef, accounts } from './accounts';
import { addressBanRef, mailboxHash, readMailboxes } from './address-bans';
import { erasedAccountRef, erasedAccounts, isRemembered } from './erased-accounts';
import { linkedTo } from './former-mailboxes';

/** Undefined once nothing is kept of a deleted account's. */
export async function mailboxOf(memberId: number, reader: Reader): Promise<string | undefined> {
  const [account, erased, ban] = await readAll(reader, [
    accountRef(memberId),
    erasedAccountRef(memberId),
    addressBanRef(memberId),
  ]);
  if (account) return account.mailbox ?? mailboxHash(account.email);
  return erased?.mailbox ?? ban?.mailboxes.at(-1);
}

export async function livingOn(mailboxes: string[], transaction?: Transaction) {
  const found = await Promise.all(
    mailboxes.map((each) => readQuery(accounts.where('mailbox', '==', each), transaction)),
  );
  return found.flatMap(({ docs }) => docs.map((account) => account.data()));
}

/** The accounts of a mailbox and of those linked to it. `reportable` also has the deleted ones that an open report keeps. */
export async function accountsOn(mailbox: string | undefined, now: Date) {
  if (mailbox === undefined) return { living: [], erased: [], reportable: [] };
  const linked = linkedTo(mailbox, (await readMailboxes([mailbox], now)).moves);
  const [living, ...found] = await Promise.all([
    livingOn(linked),
    ...linked.map((each) => erasedAccounts.where('mailbox', '==', each).get()),
  ]);
  const notes = found.flatMap(({ docs }) => docs);
  return {
    living: living.map(({ id }) => id),
    erased: notes.filter((note) => isRemembered(note.data(), now)).map(({ id }) => Number(id)),
    reportable: [...living, ...notes].map(({ id }) => Number(id)),
  };
}

/** The other accounts on the mailbox of an account, which may itself be deleted. */
export async function sameMailboxAccounts(memberId: number, now: Date) {
  const { living, erased } = await accountsOn(await mailboxOf(memberId, db), now);
  const isOther = (id: number) => id !== memberId;
  return { living: living.filter(isOther), erased: erased.filter(isOther) };
}

/** Whether the member has deleted a profile or their account, and can still be told from nobody. */
export async function hasLeft(memberId: number, now: Date): Promise<boolean> {
  const [access, erased] = await readAll(db, [accessRef(memberId), erasedAccountRef(memberId)]);
  return Boolean(access?.erasures) || (erased !== undefined && isRemembered(erased, now));
}
