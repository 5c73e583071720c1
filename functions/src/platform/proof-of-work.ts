import { randomInt } from 'node:crypto';
import { createChallenge, verifySolution } from 'altcha-lib';
import { deriveKey } from 'altcha-lib/algorithms/pbkdf2';
import type { Challenge, Proof } from '../shared/schemas/proof';
import { ALREADY_EXISTS, errorCode } from './errors';
import { keyedHash } from './ids';
import { counted, countOfHour, requestCounts } from './request-counts';

/** A solver tries half of the keys on average: 2.5 million rounds, or about two seconds on a phone. */
const KEYS = 1000;
const ROUNDS_PER_KEY = 5000;
/** Each proof of the last hour adds rounds, up to four times the work, which an old phone still does. */
const ROUNDS_PER_PROOF = 15;
const MOST_PROOFS = 1000;
/** Short, so that easy challenges cannot be saved up for a flood. */
const LIFETIME_MS = 5 * 60_000;

/** What a proof is good for. */
export interface ChallengeScope {
  /** The kind of request. Each kind has its own difficulty. */
  purpose: string;
  /** What tells this request from others of its kind, such as the address. */
  request: string;
}

// The keys bind a challenge to its request, so the challenge itself need name nothing.
const secretsOf = ({ purpose, request }: ChallengeScope) => ({
  hmacSignatureSecret: keyedHash(`challenge ${purpose}: ${request}`),
  hmacKeySignatureSecret: keyedHash(`solution ${purpose}: ${request}`),
});

const counterOf = ({ purpose }: ChallengeScope) => `proofs for ${purpose}`;

/** Stores nothing. */
export async function issueChallenge(scope: ChallengeScope, now: Date): Promise<Challenge> {
  const proofs = await countOfHour(counterOf(scope), MOST_PROOFS, now);
  return createChallenge({
    algorithm: 'PBKDF2/SHA-256',
    cost: ROUNDS_PER_KEY + proofs * ROUNDS_PER_PROOF,
    counter: randomInt(KEYS),
    expiresAt: new Date(now.getTime() + LIFETIME_MS),
    deriveKey,
    ...secretsOf(scope),
  });
}

/** True once for each solved challenge. */
export async function spendProof(proof: Proof, scope: ChallengeScope, now: Date): Promise<boolean> {
  const { expiresAt = 0, nonce } = proof.challenge.parameters;
  if (expiresAt * 1000 <= now.getTime()) return false;
  const { verified } = await verifySolution({ ...proof, deriveKey, ...secretsOf(scope) });
  if (!verified) return false;
  try {
    await requestCounts.doc(nonce).create(counted(counterOf(scope), now));
    return true;
  } catch (error) {
    if (errorCode(error) === ALREADY_EXISTS) return false;
    throw error;
  }
}
