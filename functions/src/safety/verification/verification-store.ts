import type { Timestamp, Transaction } from 'firebase-admin/firestore';
import { isVerified, type Profile } from '../../members/profiles/profile';
import { profileRef } from '../../members/profiles/profile-store';
import { collection, db, readAll } from '../../platform/firebase';
import type { Verification } from '../../shared/api/verification';
import type { VerificationQueueDocument } from '../../shared/moderation-documents';
import { poseView } from './poses';

/** The selfie is in the document itself, so that the decision deletes it in the same commit. */
export type StoredVerification =
  | { status: 'posing'; pose: string; expires_at: Timestamp }
  | { status: 'pending'; pose: string; selfie: Buffer; photo_ids: number[] }
  | { status: 'rejected'; reason: string };

const verifications = collection<StoredVerification>('verifications');
export const verificationRef = (memberId: number) => verifications.doc(String(memberId));

export const verificationQueue =
  collection<VerificationQueueDocument<Timestamp>>('verificationQueue');
export const queueRef = (memberId: number) => verificationQueue.doc(String(memberId));

export function dropVerification(transaction: Transaction, memberId: number): void {
  transaction.delete(verificationRef(memberId));
  transaction.delete(queueRef(memberId));
}

export function verificationView(
  profile: Profile | undefined,
  stored: StoredVerification | undefined,
  now: Date,
): Verification {
  const blank = { pose: null, reason: null };
  if (profile && isVerified(profile)) return { ...blank, status: 'verified' };
  if (stored?.status === 'rejected')
    return { ...blank, status: stored.status, reason: stored.reason };
  const hasLapsed = stored?.status === 'posing' && stored.expires_at.toMillis() <= now.getTime();
  return stored && !hasLapsed
    ? { ...blank, status: stored.status, pose: poseView(stored.pose) }
    : { ...blank, status: 'none' };
}

export async function loadVerification(memberId: number, now: Date): Promise<Verification> {
  return verificationView(
    ...(await readAll(db, [profileRef(memberId), verificationRef(memberId)])),
    now,
  );
}
