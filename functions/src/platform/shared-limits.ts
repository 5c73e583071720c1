// A limit that strangers share can be used up by any of them. So it never refuses for good: past it,
// a request needs a proof of work.
import { type Rate, type RateKey, RATES } from '../shared/limits';
import type { Proof } from '../shared/schemas/proof';
import { ApiError, rateLimited } from './errors';
import { db, readAll } from './firebase';
import { derivedId } from './ids';
import { transactWithoutLocks } from './optimistic';
import { type ChallengeScope, issueChallenge, spendProof } from './proof-of-work';
import { isUsedUp, quotaRef, withUse } from './quota';
import { counted, countOfHour, requestCounts } from './request-counts';

const SITE_RETRY_MS = 5 * 60_000;

export interface SharedQuota {
  key: RateKey;
  subject: string;
  /** In place of the usual one, where it is a setting. */
  max?: number;
}

interface SharedLimits extends ChallengeScope {
  proof: Proof | undefined;
  /** From the narrowest to the widest. */
  quotas: SharedQuota[];
  /** On all requests of this purpose in an hour. */
  site?: Rate;
}

const rateOf = ({ key, max = RATES[key].max }: SharedQuota): Rate => ({ ...RATES[key], max });
const refOf = ({ key, subject }: SharedQuota) => quotaRef(key, subject);

async function pass({ purpose, quotas, site }: SharedLimits, isProven: boolean, now: Date) {
  // Read apart first, so that a flood past a limit waits for no turn and writes nothing there.
  const stored = await readAll(db, quotas.map(refOf));
  const open = quotas.filter((quota, at) => !isUsedUp(stored[at], rateOf(quota), now));
  if (!isProven) {
    quotas.forEach((quota, at) => withUse(stored[at], rateOf(quota), now));
    if (site && (await countOfHour(purpose, site.max, now)) >= site.max)
      throw rateLimited(site, SITE_RETRY_MS);
  }
  // Without locks, because a room full of guests writes one network's quota at once.
  return transactWithoutLocks(derivedId(open.at(-1)?.subject ?? purpose), async (transaction) => {
    const current = open.length > 0 ? await readAll(transaction, open.map(refOf)) : [];
    const usedUp = quotas.filter((quota) => !open.includes(quota));
    open.forEach((quota, at) => {
      const uses = current[at];
      const isPast = isProven && uses && isUsedUp(uses, rateOf(quota), now);
      if (isPast) usedUp.push(quota);
      transaction.set(refOf(quota), isPast ? uses : withUse(uses, rateOf(quota), now));
    });
    if (site) transaction.create(requestCounts.doc(), counted(purpose, now));
    return usedUp.map(({ key }) => key);
  });
}

/**
 * Counts a request against its limits, and returns the quotas that only its proof got it past.
 * Throws a 429 with a challenge when it needs a proof and has none that holds.
 */
export async function passSharedLimits(limits: SharedLimits, now: Date): Promise<RateKey[]> {
  const isProven = limits.proof !== undefined && (await spendProof(limits.proof, limits, now));
  try {
    return await pass(limits, isProven, now);
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 429) throw error;
    const challenge = await issueChallenge(limits, now);
    throw new ApiError(429, error.code, error.message, { ...error.extra, challenge });
  }
}
