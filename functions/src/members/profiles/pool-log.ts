import type { Transaction } from 'firebase-admin/firestore';
import { appendChange } from '../../platform/replica/log';
import { encodeRow, ROW_FORMAT } from './pool-row';
import { hiddenReason, type Profile } from './profile';

export const POOL = { name: 'pool', format: ROW_FORMAT };

/** Null for a member whom nobody is shown. A timeout keeps its row, because it ends by itself. */
export function poolRow(profile: Profile): Buffer | null {
  const banned = profile.restriction?.until === null;
  return banned || hiddenReason(profile) ? null : encodeRow(profile);
}

export function appendToPool(transaction: Transaction, profile: Profile): void {
  // There has never been a row to replace, and the wizard saves ten times.
  if (!profile.onboarding.completed_once) return;
  const { id, version } = profile;
  appendChange(POOL, transaction, { id, version, bytes: poolRow(profile) });
}

/** For the transaction that deletes this profile. Compaction then drops the row from the shards. */
export function removeFromPool(transaction: Transaction, profile: Profile, now: Date): void {
  const version = Math.max(profile.version + 1, now.getTime());
  appendChange(POOL, transaction, { id: profile.id, version, bytes: null });
}
