// A challenge is signed and not stored, because every visit to the landing page asks for one.
import { timingSafeEqual } from 'node:crypto';
import type { Transaction } from 'firebase-admin/firestore';
import { keyedHash, randomToken, sha256 } from '../../../platform/ids';
import { counted, requestCounts } from '../../../platform/request-counts';
import { PASSKEYS } from '../../../shared/limits';

type Purpose = 'sign in' | `add for ${number}`;

function signed(purpose: Purpose, expiry: string, nonce: string): Buffer {
  const signature = keyedHash(`passkey challenge to ${purpose}: ${expiry} ${nonce}`);
  return Buffer.from([expiry, nonce, signature].join('.'));
}

export function newChallenge(purpose: Purpose, now: Date) {
  const expiry = String(now.getTime() + PASSKEYS.challengeMs);
  const challenge = signed(purpose, expiry, randomToken()).toString('base64url');
  return { challenge, timeout: PASSKEYS.challengeMs };
}

/** The nonce of a challenge that we issued for this purpose, until it expires. */
export function nonceOf(challenge: string, purpose: Purpose, now: Date): string | undefined {
  const given = Buffer.from(challenge, 'base64url');
  const [expiry = '', nonce = ''] = given.toString().split('.');
  const expected = signed(purpose, expiry, nonce);
  const isOurs = given.length === expected.length && timingSafeEqual(given, expected);
  return isOurs && Number(expiry) > now.getTime() ? nonce : undefined;
}

/** Returns the write that spends a challenge, or undefined if it is spent. The mark outlasts it. */
export async function readUnspent(transaction: Transaction, nonce: string, now: Date) {
  const ref = requestCounts.doc(sha256(nonce));
  if ((await transaction.get(ref)).exists) return undefined;
  return () => void transaction.create(ref, counted('passkey challenges', now));
}
