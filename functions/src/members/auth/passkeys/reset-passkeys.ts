import { recordAudit } from '../../../staff/audit/audit-log';
import { findMemberId } from '../accounts';
import { endSessions } from '../sessions';
import { passkeysRef } from './passkey-store';

/** An operator's way to let staff who have lost their passkey add another after a mailed link. */
export async function resetPasskeys(email: string, now: Date): Promise<void> {
  const id = await findMemberId(email);
  if (id === undefined) throw new Error('No account has that address.');
  await endSessions(id);
  await passkeysRef(id).delete();
  await recordAudit({ action: 'passkeys_reset', actor: null, members: [id] }, now);
}
