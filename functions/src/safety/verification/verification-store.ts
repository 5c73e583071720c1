import type { Timestamp, Transaction } from 'firebase-admin/firestore';
import { isVerified, type Profile } from '../../members/profiles/profile';
import { profileRef } from '../../members/profiles/profile-store';
import { activeHold } from '../../platform/access';
import { collection, db, readAll } from '../../platform/firebase';
import type { Verification } from '../../shared/api/verification';
import type { VerificationQueueDocument } from '../../shared/moderation-documents';
import { poseView } from './poses';

/** A moderator's request for a selfie. It lapses with the hold during which it was made. */
interface SelfieRequest {
  at: Timestamp;
  held_until: Timestamp;
}

/** The selfie is in the document itself, so that the decision deletes it in the same commit. */
export type StoredVerification = { request?: SelfieRequest } & (
  | { status: 'none' }
  | { status: 'posing'; pose: string; expires_at: Timestamp }
  | { status: 'pending'; pose: string; selfie: Buffer; photo_ids: number[] }
  | { status: 'rejected'; reason: string }
);

const verifications = collection<StoredVerification>('verifications');
export const verificationRef = (memberId: number) => verifications.doc(String(memberId));

export const verificationQueue =
  collection<VerificationQueueDocument<Timestamp>>('verificationQueue');
export const queueRef = (memberId: number) => verificationQueue.doc(String(memberId));

export function dropVerification(transaction: Transaction, memberId: number): void {
  transaction.delete(verificationRef(memberId));
  transaction.delete(queueRef(memberId));
}

/** For the document that takes this one's place. Only an approval answers a request. */
export const keptRequest = (stored: StoredVerification | undefined) =>
  stored?.request && { request: stored.request };

export function openRequest(
  profile: Profile | undefined,
  stored: StoredVerification | undefined,
  now: Date,
): SelfieRequest | undefined {
  const heldUntil = profile && activeHold(profile, now);
  return heldUntil && stored?.request?.held_until.isEqual(heldUntil) ? stored.request : undefined;
}

export function verificationView(
  profile: Profile | undefined,
  stored: StoredVerification | undefined,
  now: Date,
): Verification {
  const requested = openRequest(profile, stored, now) !== undefined;
  const blank = { pose: null, reason: null, requested };
  // An account with the badge can change hands, so it can be asked again.
  if (profile && isVerified(profile) && !requested) return { ...blank, status: 'verified' };
  if (stored?.status === 'rejected')
    return { ...blank, status: stored.status, reason: stored.reason };
  const hasPose =
    stored?.status === 'pending' ||
    (stored?.status === 'posing' && stored.expires_at.toMillis() > now.getTime());
  return hasPose
    ? { ...blank, status: stored.status, pose: poseView(stored.pose) }
    : { ...blank, status: 'none' };
}

export async function loadVerification(memberId: number, now: Date): Promise<Verification> {
  return verificationView(
    ...(await readAll(db, [profileRef(memberId), verificationRef(memberId)])),
    now,
  );
}
