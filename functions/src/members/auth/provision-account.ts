import { transact } from '../../platform/transact';
import type { Role } from '../../shared/roles';
import { openAccount } from './accounts';

/** Creates an account, or raises its role, without its owner signing in. Returns the member id. */
export async function provisionAccount(email: string, role: Role, now: Date): Promise<number> {
  const { account } = await transact((transaction) =>
    openAccount(transaction, { email, role }, now),
  );
  return account.id;
}
