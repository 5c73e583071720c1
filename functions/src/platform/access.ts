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

export const ifAhead = (time: Timestamp | null | undefined, now: Date) =>
  time && time.toMillis() > now.getTime() ? time : null;

/** Of two that are the same, the first. */
export const laterOf = (a: Timestamp | null = null, b: Timestamp | null = null) =>
  b && b.toMillis() > (a?.toMillis() ?? 0) ? b : a;

/** The end of a wait for review, while that lies ahead. It is a hold that also stops likes. */
export const activeWait = ({ review_until }: Pick<StoredAccess, 'review_until'>, now: Date) =>
  ifAhead(review_until, now);

/** The end of a moderator's hold or of a wait for review. Nothing is written when it passes. */
export const activeHold = (
  { held_until, review_until }: Pick<StoredAccess, 'held_until' | 'review_until'>,
  now: Date,
) => ifAhead(laterOf(held_until, review_until), now);
