import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { appendProfileToDirectory } from '../admin/directory/directory-log';
import { appendToPool } from '../matching/pool/pool-log';
import { accessRef } from '../platform/access';
import { collection, transact } from '../platform/firebase';
import { blankProfile, type Profile } from './profile';

export const profiles = collection<Profile>('profiles');
export const profileRef = (memberId: number) => profiles.doc(String(memberId));

/** The stored profile, or a blank one for a member who has saved nothing. */
export async function loadProfile(memberId: number): Promise<Profile> {
  return (await profileRef(memberId).get()).data() ?? blankProfile(memberId);
}

/** Every write of a profile goes through here, so that what derives from it commits with it. */
export function writeProfile(
  transaction: Transaction,
  before: Profile,
  changed: Profile,
  now: Date,
): Profile {
  const profile: Profile = {
    ...changed,
    version: Math.max(before.version + 1, now.getTime()),
    consent_at: before.consent_at ?? Timestamp.fromDate(now),
  };
  transaction.set(profileRef(profile.id), profile);
  appendToPool(transaction, profile);
  appendProfileToDirectory(transaction, before, profile);
  if (profile.onboarding.completed_once && !before.onboarding.completed_once) {
    transaction.update(accessRef(profile.id), { onboarded: true });
  }
  return profile;
}

/** Applies a change in one transaction. If `change` throws, nothing is saved. */
export function updateProfile(
  memberId: number,
  now: Date,
  change: (profile: Profile) => Profile,
): Promise<Profile> {
  return transact(async (transaction) => {
    const before = (await transaction.get(profileRef(memberId))).data() ?? blankProfile(memberId);
    return writeProfile(transaction, before, change(before), now);
  });
}
