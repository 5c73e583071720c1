import type { Transaction } from 'firebase-admin/firestore';
import { accessRef } from '../../platform/access';
import { forbidden, notFound } from '../../platform/errors';
import { db, readAll } from '../../platform/firebase';
import type { Caller } from '../../platform/http/caller';
import { mayActOn } from '../../shared/moderation';
import { hasRank } from '../../shared/roles';
import { requireRankOver } from '../moderation/authority';
import { caseRef } from '../moderation/cases/case-queue';
import { type Complaint, complaintRef } from './complaint-store';
import { type Identity, names } from './named-staff';

export type Reviewer = Caller & Identity;

/** As they were called when it came, and as they are now, so that neither a new name nor a new role opens it. */
const isNamed = (complaint: Complaint, reviewer: Reviewer) =>
  complaint.named_ids?.includes(reviewer.id) === true || names(complaint, reviewer);

export async function keepReadable(found: Complaint[], reviewer: Reviewer): Promise<Complaint[]> {
  const ids = [...new Set(found.flatMap(({ member_id }) => member_id ?? []))];
  const access = await readAll(db, ids.map(accessRef));
  const mayJudge = (id: number) =>
    mayActOn(reviewer, { id, role: access[ids.indexOf(id)]?.role ?? 'user' });
  return found.filter(
    (each) => !isNamed(each, reviewer) && (!each.member_id || mayJudge(each.member_id)),
  );
}

export async function requireReadable(
  transaction: Transaction,
  reviewer: Reviewer,
  id: number,
  now: Date,
): Promise<Complaint> {
  const complaint = (await transaction.get(complaintRef(id))).data();
  if (!complaint || (complaint.expires_at && complaint.expires_at.toDate() <= now))
    throw notFound('There is no such complaint.');
  if (isNamed(complaint, reviewer))
    throw forbidden('Someone else has to handle a complaint that may be about you.', 'own_case');
  const { member_id } = complaint;
  if (member_id) {
    const role = (await transaction.get(accessRef(member_id))).data()?.role ?? 'user';
    requireRankOver(reviewer, { id: member_id, role });
  }
  return complaint;
}

/** By itself, or with the case of the member whom it is tied to. */
export async function isPassedUp(transaction: Transaction, { escalation, member_id }: Complaint) {
  if (escalation) return true;
  if (!member_id) return false;
  return (await transaction.get(caseRef(member_id))).data()?.escalated ?? false;
}

export async function requireMayDecide(
  transaction: Transaction,
  reviewer: Reviewer,
  complaint: Complaint,
): Promise<void> {
  if (!hasRank(reviewer.role, 'admin') && (await isPassedUp(transaction, complaint)))
    throw forbidden(
      'This complaint has been escalated, so only an admin can decide it.',
      'escalated',
    );
}
