// The users table needs substring filters and a total, which Firestore cannot give, so it searches
// two replicas. They are apart so that a sign-in reads no profile, and a profile save no account.
import type { Transaction } from 'firebase-admin/firestore';
import type { Account } from '../../auth/accounts';
import { defineReplica } from '../../platform/replica/replica';
import type { Profile } from '../../profiles/profile';
import type { Role } from '../../shared/roles';
import { AccountIndex, encodeAccount, readAccountRows } from './account-rows';
import { encodeProfile, ProfileIndex, readProfileRows } from './profile-rows';

export const accountDirectory = defineReplica({
  name: 'accountDirectory',
  format: 1,
  readSource: readAccountRows,
  createIndex: () => new AccountIndex(),
});

export const profileDirectory = defineReplica({
  name: 'profileDirectory',
  format: 1,
  readSource: readProfileRows,
  createIndex: () => new ProfileIndex(),
});

export function appendAccountToDirectory(transaction: Transaction, account: Account, role: Role) {
  const { id, version } = account;
  accountDirectory.append(transaction, { id, version, bytes: encodeAccount(account, role) });
}

export function appendProfileToDirectory(
  transaction: Transaction,
  before: Profile,
  profile: Profile,
): void {
  const bytes = encodeProfile(profile);
  if (bytes.equals(encodeProfile(before)) && before.version > 0) return;
  profileDirectory.append(transaction, { id: profile.id, version: profile.version, bytes });
}

export function removeProfileFromDirectory(transaction: Transaction, { id, version }: Profile) {
  profileDirectory.append(transaction, { id, version: version + 1, bytes: null });
}
