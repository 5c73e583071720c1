// The staff's queues hold each reported member's rank, so that the console knows who may open a row.
// It is kept here because a role also changes at sign-in, which cannot depend on moderation.
import type { Timestamp, Transaction } from 'firebase-admin/firestore';
import { collection, readAll } from '../../platform/firebase';
import type { CaseQueueDocument, FlagQueueDocument } from '../../shared/moderation-documents';
import type { Role } from '../../shared/roles';

const caseQueue = collection<CaseQueueDocument<Timestamp>>('caseQueue');
const flagQueue = collection<FlagQueueDocument<Timestamp>>('flagQueue');
const flags = collection<{ reason: string }>('flags');

/** Reads, and returns the write that gives a member's rows this rank. */
export async function prepareQueueRoles(transaction: Transaction, id: number, role: Role) {
  const row = await transaction.get(caseQueue.doc(String(id)));
  if (!row.exists) return () => undefined;
  const { docs } = await transaction.get(flagQueue.where('reported_user_id', '==', id));
  const open = await readAll(
    transaction,
    docs.map((each) => flags.doc(each.id)),
  );
  return () => {
    transaction.update(row.ref, { role, ...(role !== 'user' && { viewers: [] }) });
    for (const [index, { ref }] of docs.entries()) {
      const reason = role === 'user' ? (open[index]?.reason ?? null) : null;
      transaction.update(ref, { reported_role: role, reason });
    }
  };
}
