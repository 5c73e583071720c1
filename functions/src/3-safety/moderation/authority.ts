import type { Transaction } from 'firebase-admin/firestore';
import { accessRef, activeRestriction } from '../../platform/access';
import { forbidden, notFound } from '../../platform/errors';
import type { Caller } from '../../platform/http/caller';
import { mayActOn } from '../../shared/moderation';
import type { Role } from '../../shared/roles';

export const noSuchMember = () => notFound('There is no such member.');

export function requireRankOver(caller: Caller, subject: { id: number; role: Role }): void {
  if (mayActOn(caller, subject)) return;
  throw caller.id === subject.id
    ? forbidden('Someone else has to handle your own case.', 'own_case')
    : forbidden('Only someone of a higher rank can act on this member of staff.', 'outranked');
}

/** Someone whose account is gone counts as an ordinary member. */
export async function requireMayJudge(caller: Caller, id: number): Promise<void> {
  requireRankOver(caller, { id, role: (await accessRef(id).get()).data()?.role ?? 'user' });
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
