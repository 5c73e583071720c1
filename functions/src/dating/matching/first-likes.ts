import type { Transaction } from 'firebase-admin/firestore';
import { accountRef } from '../../members/auth/accounts';
import type { Profile } from '../../members/profiles/profile';
import { rateLimited } from '../../platform/errors';
import { isUsedUp, quotaRef, withUse } from '../../platform/quota';
import { RATES } from '../../shared/limits';

const LIMIT = RATES.firstLikes;

/** Reads, and returns the write that counts a like by a new account. Throws 429 past the limit. */
export async function checkFirstLikes(
  transaction: Transaction,
  { id, consent_at }: Profile,
  now: Date,
) {
  const msLeft = (since: { toMillis: () => number }) =>
    since.toMillis() + LIMIT.windowMs - now.getTime();
  // A profile is never older than its account, so most likes need no further read.
  if (!consent_at || msLeft(consent_at) <= 0) return undefined;
  const account = (await transaction.get(accountRef(id))).data();
  const left = msLeft(account?.created_at ?? consent_at);
  if (left <= 0) return undefined;
  const ref = quotaRef('firstLikes', id);
  const used = (await transaction.get(ref)).data();
  if (isUsedUp(used, LIMIT, now)) throw rateLimited(LIMIT, left);
  return () => void transaction.set(ref, withUse(used, LIMIT, now));
}
