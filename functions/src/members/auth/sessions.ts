import { setTimeout as delay } from 'node:timers/promises';
import { accessRef } from '../../platform/access';
import { clock } from '../../platform/clock';
import { transact } from '../../platform/transact';
import { devicesOf } from '../settings/push-devices';
import { deleteAuthUser } from './auth-user';
import { removeAllPasskeys } from './passkeys/passkey-store';

/** Ends every sign-in so far. Deal with the Auth user first: the emulator dates a refreshed token from it. */
async function cutOffTokens(memberId: number): Promise<void> {
  const now = clock.now();
  // Tokens tell time in whole seconds. All of this second is cut off, and is waited out so that
  // the next sign-in counts.
  await transact(async (transaction) => {
    const { exists, ref } = await transaction.get(accessRef(memberId));
    // An account that has just been deleted has no sign-in left.
    if (exists) transaction.update(ref, { valid_after: Math.floor(now.getTime() / 1000) + 1 });
  });
  await delay(1000 - now.getMilliseconds());
}

/** Signs the member out of every browser, stops the pushes to them, and removes every passkey. */
export async function endSessions(id: number, { asStaff = false } = {}): Promise<void> {
  await removeAllPasskeys(id, asStaff);
  await deleteAuthUser(id);
  await Promise.all((await devicesOf(id).get()).docs.map(({ ref }) => ref.delete()));
  await cutOffTokens(id);
  // A session could still add one until it was cut off, and sign in with it.
  if (await removeAllPasskeys(id, asStaff)) await endSessions(id, { asStaff });
}
