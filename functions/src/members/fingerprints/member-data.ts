import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import type { MemberData, Owner } from '../../platform/data-declaration';
import { readPersonOf } from '../auth/mailbox-standing';
import { fingerprintsRef, withBlanks } from '../profiles/fingerprint-store';
import { isBanInForce } from './photo-states';
import { replaceFingerprints, retained } from './retention';

/** All go but a banned member's, and those of photos that staff removed. */
async function eraseFingerprints(transaction: Transaction, { id }: Owner, now: Date) {
  const found = await transaction.get(fingerprintsRef(id));
  if (!found.exists) return () => {};
  const stored = withBlanks(found.data());
  const { binding } = await readPersonOf(transaction, id, now);
  const ban_ids = binding.filter((ban) => isBanInForce(ban, now)).map((ban) => ban.member_id);
  const removals = Object.entries(stored.retentions).filter(([, { removed }]) => removed);
  const left = retained(
    { ...stored, ban_ids, retentions: Object.fromEntries(removals) },
    { media: [], ban: ban_ids.length > 0 ? { until: null } : null },
    now,
  );
  // A ban gets its end as its account is deleted, so the job has to look that up afterwards.
  const due_at = Timestamp.fromDate(now);
  return () => replaceFingerprints(transaction, id, stored, { ...left, due_at });
}

export const fingerprintData: MemberData = {
  collections: ['fingerprints'],
  export: 'They derive from the photos.',
  erase: { withProfile: { atOnce: eraseFingerprints } },
};
