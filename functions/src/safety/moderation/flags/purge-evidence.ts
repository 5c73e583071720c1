import { Timestamp } from 'firebase-admin/firestore';
import { isUnderLegalHold, nextLook } from '../cases/legal-hold';
import { deleteEvidence } from './evidence-store';
import { flags } from './flag-store';

const FLAGS_PER_RUN = 200;

/** The flag itself stays, as the member's history and the reporter's outcome. */
export async function purgeOldEvidence(now: Date): Promise<void> {
  const due = flags.where('purge_at', '<=', Timestamp.fromDate(now)).limit(FLAGS_PER_RUN);
  for (const flag of (await due.get()).docs) {
    const { id, reported_id } = flag.data();
    const isHeld = await isUnderLegalHold(reported_id);
    if (!isHeld) await deleteEvidence(id);
    await flag.ref.update({ purge_at: isHeld ? nextLook(now) : null });
  }
}
