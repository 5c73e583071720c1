import { FieldValue, Timestamp, type Transaction } from 'firebase-admin/firestore';
import { accessRef } from '../../platform/access';
import type { MemberData, Owner } from '../../platform/data-declaration';
import { removeProfileFromDirectory } from './directory-row';
import { erasureRef } from './erasures';
import { removeFromPool } from './pool-log';
import { profileRef } from './profile-store';
import { ownProfileView } from './profile-views';

async function deleteProfile(transaction: Transaction, { id }: Owner, now: Date) {
  const profile = (await transaction.get(profileRef(id))).data();
  return () => {
    // Counted even with nothing stored, so that `updateProfile` refuses a first upload on its way.
    transaction.update(accessRef(id), { onboarded: false, erasures: FieldValue.increment(1) });
    if (!profile) return;
    transaction.delete(profileRef(id));
    removeFromPool(transaction, profile, now);
    removeProfileFromDirectory(transaction, profile);
    transaction.set(erasureRef(id), { started_at: Timestamp.fromDate(now) });
  };
}

export const profileData: MemberData = {
  collections: ['profiles', 'erasures'],
  async export({ id }, now) {
    const profile = (await profileRef(id).get()).data();
    return { profile: profile ? ownProfileView(profile, now) : null };
  },
  erase: { withProfile: { atOnce: deleteProfile } },
};
