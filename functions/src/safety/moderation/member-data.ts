import type { Transaction } from 'firebase-admin/firestore';
import { accessRef, activeWait } from '../../platform/access';
import { checksFor } from '../../platform/check-queue';
import {
  deleting,
  deletingByPrefix,
  type MemberData,
  type Owner,
} from '../../platform/data-declaration';
import { iso, isoOrNull } from '../../platform/times';
import { caseRef } from './cases/case-queue';
import { isUnderLegalHold } from './cases/legal-hold';
import { notesAbout } from './cases/notes';
import { flagQueue, flags, openFlagsAbout } from './flags/flag-store';
import { reportView } from './flags/flag-views';
import { eraseRemovals, loadRemovals } from './removals/removal-store';
import { lastShownRef } from './review/seen';
import { loadSanctions, standingRef } from './sanctions/member-record';
import { appealQueue, banQueue } from './sanctions/sanction-queues';
import { sanctionView } from './sanctions/sanction-views';
import { repeatedTexts } from './scam-screen';
import { loadSightingsOf, sightings } from './signs/sightings';
import { loadStaffAccess } from './staff-access';

const deleteRows = deleting(({ id }) => [
  standingRef(id),
  lastShownRef(id),
  checksFor(id),
  banQueue.where('user_id', '==', id),
  appealQueue.where('user_id', '==', id),
]);

/** Open reports stay to be decided, without the address and the name. */
async function leaveQueues(transaction: Transaction, owner: Owner) {
  const open = await transaction.get(flagQueue.where('reported_user_id', '==', owner.id));
  const row = await transaction.get(caseRef(owner.id));
  const writeDeletions = await deleteRows(transaction, owner);
  return () => {
    writeDeletions();
    if (row.exists) transaction.update(row.ref, { email: null, name: null });
    for (const { ref } of open.docs) {
      transaction.update(ref, { reported_email: null, reported_name: null });
    }
  };
}

/** While a report is open the mailbox is remembered, so that a decision can still end in a ban. */
async function closeFile(id: number): Promise<boolean> {
  if (!(await openFlagsAbout(id).limit(1).get()).empty || (await isUnderLegalHold(id)))
    return false;
  await deletingByPrefix(sightings)(id);
  await Promise.all((await notesAbout(id).get()).docs.map(({ ref }) => ref.delete()));
  return true;
}

/** Flags and the moderation log are kept, and evidence goes by its own job. */
export const moderationData: MemberData = {
  collections: [
    'flags',
    'flagQueue',
    'caseQueue',
    'caseNotes',
    'legalHolds',
    'removals',
    'moderationDays',
    'evidence',
    'evidence/quotes',
    'moderationLog',
    'standings',
    'banQueue',
    'appealQueue',
    'openers',
    'checkQueue',
    'sightings',
    'reviewsShown',
  ],
  folders: ['evidence', 'removed'],
  async export({ id }, now) {
    const [reports, sanctions, removals, staff_access, sighted, access] = await Promise.all([
      flags.where('reporter_id', '==', id).get(),
      loadSanctions(id),
      loadRemovals(id),
      loadStaffAccess(id),
      loadSightingsOf(id, now),
      accessRef(id).get(),
    ]);
    return {
      reports: reports.docs.map((flag) => reportView(flag.data())),
      sanctions: sanctions.map((sanction) => sanctionView(sanction, now)),
      removed: removals
        .filter(({ erased }) => !erased)
        .map(({ sanction_id, what, text }) => ({ sanction_id, what, text })),
      staff_access,
      awaiting_review_until: isoOrNull(activeWait(access.data() ?? {}, now)),
      // A photo is sighted only when another account has it, which its uploader must not learn.
      text_hashes: sighted
        .filter(({ kind }) => kind !== 'photo')
        .map(({ kind, used_at, expires_at }) => ({
          kind,
          used_at: iso(used_at),
          expires_at: iso(expires_at),
        })),
    };
  },
  erase: {
    withProfile: { afterwards: eraseRemovals },
    withAccount: { atOnce: leaveQueues, afterwards: deletingByPrefix(repeatedTexts) },
    atLast: closeFile,
  },
};
