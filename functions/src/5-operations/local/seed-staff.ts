import { findMemberId } from '../../1-members/auth/accounts';
import { provisionAccount } from '../../1-members/auth/provision-account';
import { LOCAL_ACCOUNTS, requireEmulators } from './local-accounts';
import { errorCode } from '../../platform/errors';

/** An account that exists is left alone, so a role changed in the console survives a restart. */
export async function seedStaff(now: Date): Promise<void> {
  requireEmulators();
  for (const { email, role } of LOCAL_ACCOUNTS) {
    if (role !== 'user' && !(await findMemberId(email)))
      await provisionAccount(email, role, now).catch(unlessMoved);
  }
}

/** Trying out a change of address on a staff account must not stop the next start. */
function unlessMoved(error: unknown): void {
  if (errorCode(error) !== 'address_moved') throw error;
}
