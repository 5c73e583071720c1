import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { appendProfileToDirectory } from '../admin/directory/directory-log';
import { appendToPool } from '../matching/pool/pool-log';
import { accessRef } from '../platform/access';
import { forbidden } from '../platform/errors';
import { collection } from '../platform/firebase';
import { type Caller, signedOut } from '../platform/http/caller';
import { transact } from '../platform/transact';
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
    const stored = (await transaction.get(profileRef(memberId))).data();
    // A request that was under way when the account was deleted must not bring any of it back.
    if (!stored && !(await transaction.get(accessRef(memberId))).exists) throw signedOut();
    const before = stored ?? blankProfile(memberId);
    return writeProfile(transaction, before, change(before), now);
  });
}

/** For calls that can make a profile's first save, which records a consent only its owner can give. */
export async function requireOwnConsent({ id, impersonator }: Caller): Promise<void> {
  if (impersonator === null || (await profileRef(id).get()).exists) return;
  throw forbidden('Only the member can start their profile.', 'impersonating');
}
