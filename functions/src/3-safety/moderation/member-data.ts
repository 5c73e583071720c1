import type { Transaction } from 'firebase-admin/firestore';
import {
  deleting,
  deletingByPrefix,
  type MemberData,
  type Owner,
} from '../../platform/data-declaration';
import { flagQueue, flags } from './flags/flag-store';
import { reportView } from './flags/flag-views';
import { loadSanctions, standingRef } from './sanctions/member-record';
import { appealQueue, banQueue } from './sanctions/sanction-queues';
import { sanctionView } from './sanctions/sanction-views';
import { repeatedTexts } from './scam-screen';
import { loadStaffAccess } from './staff-access';

const deleteRows = deleting(({ id }) => [
  standingRef(id),
  banQueue.where('user_id', '==', id),
  appealQueue.where('user_id', '==', id),
]);

/** Open reports stay to be decided, without the address and the name. */
async function leaveQueues(transaction: Transaction, owner: Owner) {
  const open = await transaction.get(flagQueue.where('reported_user_id', '==', owner.id));
  const writeDeletions = await deleteRows(transaction, owner);
  return () => {
    writeDeletions();
    for (const { ref } of open.docs) {
      transaction.update(ref, { reported_email: null, reported_name: null });
    }
  };
}

/** Until then the mailbox is remembered, so that a decision can still end in a ban. */
async function allReportsDecided(id: number): Promise<boolean> {
  const open = flags.where('reported_id', '==', id).where('outcome', '==', null);
  return (await open.limit(1).get()).empty;
}

/** Flags and the moderation log are kept, and evidence goes by its own job. */
export const moderationData: MemberData = {
  collections: [
    'flags',
    'flagQueue',
    'evidence',
    'evidence/quotes',
    'moderationLog',
    'standings',
    'banQueue',
    'appealQueue',
    'openers',
  ],
  folders: ['evidence'],
  async export({ id }, now) {
    const [reports, sanctions, staff_access] = await Promise.all([
      flags.where('reporter_id', '==', id).get(),
      loadSanctions(id),
      loadStaffAccess(id),
    ]);
    return {
      reports: reports.docs.map((flag) => reportView(flag.data())),
      sanctions: sanctions.map((sanction) => sanctionView(sanction, now)),
      staff_access,
    };
  },
  erase: {
    withAccount: { atOnce: leaveQueues, afterwards: deletingByPrefix(repeatedTexts) },
    atLast: allReportsDecided,
  },
};
