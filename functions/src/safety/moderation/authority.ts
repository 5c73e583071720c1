import type { Transaction } from 'firebase-admin/firestore';
import { mailboxOf, sameMailboxAccounts } from '../../members/auth/mailboxes';
import { accessRef, activeRestriction } from '../../platform/access';
import { forbidden, notFound } from '../../platform/errors';
import { db, readAll } from '../../platform/firebase';
import type { Caller } from '../../platform/http/caller';
import { mayActOn } from '../../shared/moderation';
import type { Role } from '../../shared/roles';

export const noSuchMember = () => notFound('There is no such member.');

const ownCase = () => forbidden('Someone else has to handle your own case.', 'own_case');

export function requireRankOver(caller: Caller, subject: { id: number; role: Role }): void {
  if (mayActOn(caller, subject)) return;
  throw caller.id === subject.id
    ? ownCase()
    : forbidden('Only someone with a higher role can act on this member of staff.', 'outranked');
}

/** Staff may date under a second account, such as one with a +tag. Its case is their own too. */
export async function requireOtherPerson(caller: Caller, id: number): Promise<void> {
  const [own, theirs] = await Promise.all([mailboxOf(caller.id, db), mailboxOf(id, db)]);
  if (own === theirs) throw ownCase();
}

/** Says of a member id whether it is one of the caller's other accounts, present or deleted. */
export async function loadIsOwnAccount(caller: Caller, now: Date) {
  const { living, erased } = await sameMailboxAccounts(caller.id, now);
  return (id: number) => living.includes(id) || erased.includes(id);
}

export async function sharesMailboxWithStaff(id: number, now: Date): Promise<boolean> {
  const others = await readAll(db, (await sameMailboxAccounts(id, now)).living.map(accessRef));
  return others.some((access) => access && access.role !== 'user');
}

/** Someone whose account is gone counts as an ordinary member. */
export async function requireMayJudge(caller: Caller, id: number): Promise<void> {
  requireRankOver(caller, { id, role: (await accessRef(id).get()).data()?.role ?? 'user' });
  await requireOtherPerson(caller, id);
}

/**
 * Reads the caller's access again inside the transaction. Of two superadmins who ban or demote
 * each other at once, only one then succeeds.
 */
export async function requireStillInOffice(transaction: Transaction, caller: Caller, now: Date) {
  const access = (await transaction.get(accessRef(caller.id))).data();
  if (access?.role !== caller.role || activeRestriction(access.restriction, now)) {
    throw forbidden('You don’t have access to this.');
  }
}
