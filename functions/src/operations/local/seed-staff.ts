import { findMemberId } from '../../members/auth/accounts';
import { provisionAccount } from '../../members/auth/provision-account';
import { errorCode } from '../../platform/errors';
import { LOCAL_ACCOUNTS, requireEmulators } from './local-accounts';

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
