import type { Timestamp } from 'firebase-admin/firestore';
import type { AccessDocument, Restriction } from '../shared/documents';
import { collection } from './firebase';

export type StoredAccess = AccessDocument<Timestamp>;
export type StoredRestriction = Restriction<Timestamp>;

export const accessDocuments = collection<StoredAccess>('access');
export const accessRef = (memberId: number) => accessDocuments.doc(String(memberId));

export function activeRestriction(
  restriction: StoredRestriction | null,
  now: Date,
): StoredRestriction | null {
  return restriction?.until && restriction.until.toMillis() <= now.getTime() ? null : restriction;
}

/** The end of a moderator's hold, while that lies ahead. Nothing is written when it passes. */
export function activeHold(
  { held_until }: Pick<StoredAccess, 'held_until'>,
  now: Date,
): Timestamp | null {
  return held_until && held_until.toMillis() > now.getTime() ? held_until : null;
}
