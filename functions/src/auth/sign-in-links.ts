import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { ApiError } from '../platform/errors';
import { collection } from '../platform/firebase';
import { randomToken, sha256 } from '../platform/ids';
import { settings } from '../platform/settings';
import { transact } from '../platform/transact';
import { openAccount } from './accounts';
import { ensureAuthUser } from './auth-user';
import { firebaseLinkFor } from './firebase-sign-in';
import { readInvitation } from './invitations';

// Firebase's own links cannot be given a lifetime and its free plan mails five a day. So we mail
// our own token, and trade it for a Firebase link when it is spent.
interface SignInLink {
  /** Null once spent. The document stays so that the overall cap still counts it. */
  email: string | null;
  created_at: Timestamp;
  expires_at: Timestamp;
}

export const signInLinks = collection<SignInLink>('signInLinks');

// Stored hashed, so that a copy of the database signs nobody in.
const linkRef = (token: string) => signInLinks.doc(sha256(token));

/** Stores a new single-use link and returns its URL. */
export function issueLink(
  transaction: Transaction,
  { email, lifetimeMs }: { email: string; lifetimeMs: number },
  now: Date,
): string {
  const token = randomToken();
  transaction.create(linkRef(token), {
    email,
    created_at: Timestamp.fromDate(now),
    expires_at: Timestamp.fromMillis(now.getTime() + lifetimeMs),
  });
  return `${settings.siteUrl}/auth/consume?token=${token}`;
}

function requireUsable(link: SignInLink | undefined, now: Date): string {
  if (!link?.email || link.expires_at.toMillis() <= now.getTime()) {
    throw new ApiError(401, 'link_invalid', 'This sign-in link has expired or was already used.');
  }
  return link.email;
}

export async function peekLink(token: string, now: Date): Promise<string> {
  return requireUsable((await linkRef(token).get()).data(), now);
}

/** Spends the link, finds or creates its account, and returns a Firebase email link for it. */
export async function spendLink(token: string, ip: string | null, now: Date) {
  const { account, access } = await transact(async (transaction) => {
    const email = requireUsable((await transaction.get(linkRef(token))).data(), now);
    const { role, markAccepted } = await readInvitation(transaction, email, now);
    const opened = await openAccount(transaction, { email, role, login: { ip } }, now);
    markAccepted();
    transaction.update(linkRef(token), { email: null });
    return opened;
  });
  await ensureAuthUser(account.id, account.email, access.role);
  const firebaseLink = await firebaseLinkFor(account.email);
  return { email: account.email, role: access.role, firebaseLink };
}
