import { FieldValue, type Timestamp, type Transaction } from 'firebase-admin/firestore';
import { collection } from '../../../platform/firebase';
import { iso, isoOrNull } from '../../../platform/times';
import type { FraudWarningView } from '../../../shared/api/standing';
import { pick } from '../../../shared/records';
import { standingRef } from '../sanctions/member-record';

/** What one member has been told about one account. It holds nothing of the case. */
export interface FraudWarning {
  member_id: number;
  about_id: number;
  /** All the accounts of that mailbox, since a ban on any of them keeps the warning up. */
  account_ids: number[];
  /** As the member knew it. Null when it went with a deleted profile. */
  display_name: string | null;
  /** A newer name, where their chat shows one. */
  later_name: string | null;
  /** Null for a like's comment, which has no time. */
  first_wrote_at: Timestamp | null;
  created_at: Timestamp;
  acknowledged_at: Timestamp | null;
  withdrawn_at: Timestamp | null;
  /** When a mail server took the warning. */
  last_sent_at?: Timestamp;
  expires_at: Timestamp;
}

export const fraudWarnings = collection<FraudWarning>('fraudWarnings');
export const fraudWarningRef = (memberId: number, aboutId: number) =>
  fraudWarnings.doc(`${memberId}_${aboutId}`);
export const fraudWarningsFor = (memberId: number) =>
  fraudWarnings.where('member_id', '==', memberId);

/** Tells the member's open pages that they have something to ask for. */
export function countFraudWarning(transaction: Transaction, memberId: number, by: 1 | -1): void {
  transaction.set(
    standingRef(memberId),
    { fraud_warnings: FieldValue.increment(by) },
    { merge: true },
  );
}

/** Those that stand, newest first. */
export async function loadFraudWarnings(memberId: number, now: Date): Promise<FraudWarningView[]> {
  return (await fraudWarningsFor(memberId).get()).docs
    .map((found) => found.data())
    .filter(({ withdrawn_at, expires_at }) => !withdrawn_at && expires_at.toDate() > now)
    .sort((a, b) => b.created_at.toMillis() - a.created_at.toMillis())
    .map((warning) => ({
      user_id: warning.about_id,
      ...pick(warning, ['display_name', 'later_name']),
      first_wrote_at: isoOrNull(warning.first_wrote_at),
      created_at: iso(warning.created_at),
      acknowledged_at: isoOrNull(warning.acknowledged_at),
    }));
}
