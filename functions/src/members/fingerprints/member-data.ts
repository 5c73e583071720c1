import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import type { MemberData, Owner } from '../../platform/data-declaration';
import { iso } from '../../platform/times';
import { mailboxHash } from '../auth/address-bans';
import { fingerprintsRef, withBlanks } from '../profiles/fingerprint-store';
import { readOwner } from './photo-states';
import { loadOwnFingerprints, replaceFingerprints, retained } from './retention';

/** All go but those of a member who is banned or may yet be, and those of photos that staff removed. */
async function eraseFingerprints(transaction: Transaction, { id, email }: Owner, now: Date) {
  const found = await transaction.get(fingerprintsRef(id));
  if (!found.exists) return () => {};
  const stored = withBlanks(found.data());
  const owner = await readOwner(transaction, id, now);
  const removals = Object.entries(stored.retentions).filter(([, { removed }]) => removed);
  const left = retained(
    { ...stored, retentions: Object.fromEntries(removals), mailbox: mailboxHash(email) },
    { ...owner, media: [] },
    now,
  );
  // A ban gets its end as its account is deleted, so the job has to look that up afterwards.
  const due_at = Timestamp.fromDate(now);
  return () => replaceFingerprints(transaction, id, stored, { ...left, due_at });
}

export const fingerprintData: MemberData = {
  collections: ['fingerprints'],
  async export({ id }, now) {
    const photos = await loadOwnFingerprints(id, now);
    return {
      photo_fingerprints: photos.map(({ media_id, bytes, added_at, first_seen_at }) => ({
        media_id,
        fingerprint: bytes.toString('base64'),
        added_at: iso(added_at),
        first_seen_at: iso(first_seen_at),
      })),
    };
  },
  erase: { withProfile: { atOnce: eraseFingerprints } },
};
