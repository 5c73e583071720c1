import { firebaseLinkFor, signInWithLink } from '../../src/members/auth/firebase-sign-in';
import { enter } from '../../src/members/auth/sign-in-links';
import { clock } from '../../src/platform/clock';
import { publishStaffPolicy } from '../../src/platform/staff-policy';
import { transact } from '../../src/platform/transact';

/** What spending a mailed link does, without the mail and the link, which cost as much again. */
export async function quickSignIn(email: string) {
  const { account, access } = await transact((transaction) =>
    enter(transaction, { email, ip: '127.0.0.1' }, clock.now()),
  );
  await publishStaffPolicy(access.role);
  const { idToken, refreshToken } = await signInWithLink(
    await firebaseLinkFor(account, access.role),
  );
  return { id: account.id, email, token: idToken, refreshToken };
}
