import type { Timestamp } from 'firebase-admin/firestore';
import type { AccessDocument, Restriction } from '../shared/documents';
import { collection } from './firebase';

export type StoredAccess = AccessDocument<Timestamp>;
export type StoredRestriction = Restriction<Timestamp>;

const accessDocuments = collection<StoredAccess>('access');
export const accessRef = (memberId: number) => accessDocuments.doc(String(memberId));

export function activeRestriction(
  restriction: StoredRestriction | null,
  now: Date,
): StoredRestriction | null {
  return restriction?.until && restriction.until.toMillis() <= now.getTime() ? null : restriction;
}
