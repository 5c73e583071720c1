// An account as the admins' users table searches it. It commits with the account.
import type { Transaction } from 'firebase-admin/firestore';
import { appendChange } from '../../platform/replica/log';
import type { Role } from '../../shared/roles';
import type { Account } from './accounts';

export const ACCOUNT_DIRECTORY = { name: 'accountDirectory', format: 1 };

/** Times are Unix milliseconds. */
export interface AccountRow {
  id: number;
  email: string;
  role: Role;
  createdAt: number;
  lastLoginAt: number | null;
  lastLoginIp: string | null;
  lastActiveAt: number | null;
}

type Packed = [string, Role, number, number | null, string | null, number | null];

export function encodeAccount(account: Account, role: Role): Buffer {
  const packed: Packed = [
    account.email,
    role,
    account.created_at.toMillis(),
    account.last_login_at?.toMillis() ?? null,
    account.last_login_ip,
    account.last_active_at?.toMillis() ?? null,
  ];
  return Buffer.from(JSON.stringify(packed));
}

export function decodeAccount(id: number, bytes: Buffer): AccountRow {
  const packed = JSON.parse(bytes.toString()) as Packed;
  const [email, role, createdAt, lastLoginAt, lastLoginIp, lastActiveAt] = packed;
  return { id, email, role, createdAt, lastLoginAt, lastLoginIp, lastActiveAt };
}

export function appendAccountToDirectory(transaction: Transaction, account: Account, role: Role) {
  const { id, version } = account;
  appendChange(ACCOUNT_DIRECTORY, transaction, {
    id,
    version,
    bytes: encodeAccount(account, role),
  });
}

export function removeAccountFromDirectory(transaction: Transaction, { id, version }: Account) {
  appendChange(ACCOUNT_DIRECTORY, transaction, { id, version: version + 1, bytes: null });
}
