// One person can hold several accounts: with +tags, or by deleting or moving one and signing up again.
import type { Transaction } from 'firebase-admin/firestore';
import { accessRef } from '../../platform/access';
import { db, readAll, type Reader, readQuery } from '../../platform/firebase';
import { accountRef, accounts } from './accounts';
import { erasedAccountRef, erasedAccounts, isRemembered } from './erased-accounts';
import { mailboxesAround } from './former-mailboxes';

const accountsOn = (mailbox: string) => accounts.where('mailbox', '==', mailbox);

async function mailboxOf(memberId: number, reader: Reader): Promise<string | undefined> {
  const [account, erased] = await readAll(reader, [
    accountRef(memberId),
    erasedAccountRef(memberId),
  ]);
  return account?.mailbox ?? erased?.mailbox;
}

/** The other accounts that are or were on the mailboxes of an account, which may itself be deleted. */
export async function twinsOf(memberId: number, now: Date, transaction?: Transaction) {
  const reader = transaction ?? db;
  const mailbox = await mailboxOf(memberId, reader);
  if (mailbox === undefined) return { living: [], erased: [] };
  const { mailboxes, movedAway } = await mailboxesAround(memberId, mailbox, now, transaction);
  const found = await Promise.all(
    mailboxes.flatMap((each) => [
      readQuery(accountsOn(each).select(), transaction),
      readQuery(erasedAccounts.where('mailbox', '==', each).select(), transaction),
    ]),
  );
  const onMailboxes = found.flatMap(({ docs }) => docs.map(({ id }) => Number(id)));
  const ids = [...new Set([...onMailboxes, ...movedAway])].filter((id) => id !== memberId);
  const [living, notes] = await Promise.all([
    readAll(reader, ids.map(accountRef)),
    readAll(reader, ids.map(erasedAccountRef)),
  ]);
  return {
    living: ids.filter((_, index) => living[index]),
    erased: ids.filter((_, index) => notes[index] && isRemembered(notes[index], now)),
  };
}

/** Whether the member has deleted a profile or their account, and can still be told from nobody. */
export async function hasLeft(memberId: number, now: Date): Promise<boolean> {
  const [access, erased] = await readAll(db, [accessRef(memberId), erasedAccountRef(memberId)]);
  return Boolean(access?.erasures) || (erased !== undefined && isRemembered(erased, now));
}
