import type { Transaction } from 'firebase-admin/firestore';
import { linkedTo } from '../../../members/auth/former-mailboxes';
import type { Caller } from '../../../platform/http/caller';
import { issueSanction, type Terms } from '../sanctions/issue-sanction';
import { readAnyRecordAsStaff, type StaffRecord } from '../sanctions/member-record';

/** `repeat`: the member has just been given this same sanction. `nobody`: a warning has no one to reach. */
type Reached = 'member' | 'repeat' | 'nobody';

/** The newest account on a deleted one's mailbox. Never staff's, whose address may only look alike. */
export function successorOf({ person: { mailbox, moves, members } }: StaffRecord) {
  const linked = mailbox ? linkedTo(mailbox, moves) : [];
  return members
    .filter((member) => member.role === 'user' && linked.includes(member.mailbox))
    .sort((a, b) => b.account.created_at.toMillis() - a.account.created_at.toMillis())[0]?.id;
}

/**
 * Whom a sanction of a reported member falls on. If they have deleted their account, that is the one
 * that they have opened since, from which they can read it and appeal.
 */
export async function readAnswerable(
  transaction: Transaction,
  caller: Caller,
  reportedId: number,
  now: Date,
): Promise<StaffRecord> {
  const read = (id: number) => readAnyRecordAsStaff(transaction, caller, id, now);
  const reported = await read(reportedId);
  const successor = reported.account ? undefined : successorOf(reported);
  return successor ? read(successor) : reported;
}

export async function uphold(
  transaction: Transaction,
  caller: Caller,
  reportedId: number,
  terms: Terms,
  now: Date,
): Promise<Reached> {
  const record = await readAnswerable(transaction, caller, reportedId, now);
  if (!record.account && terms.kind === 'warning') return 'nobody';
  return issueSanction(transaction, record, caller.id, terms, now).changed ? 'member' : 'repeat';
}
