import { Timestamp } from 'firebase-admin/firestore';
import { signedOut } from '../platform/http/caller';
import { route } from '../platform/http/route';
import { utcDay } from '../shared/age';
import { type Account, accountRef } from './accounts';

async function recordActivity(account: Account, now: Date): Promise<void> {
  if (account.last_active_at && utcDay(account.last_active_at.toDate()) === utcDay(now)) return;
  await accountRef(account.id).update({ last_active_at: Timestamp.fromDate(now) });
}

export const whoAmI = route('GET /v1/auth/whoami', async ({ caller, now }) => {
  const account = (await accountRef(caller.id).get()).data();
  if (!account) throw signedOut();
  if (caller.impersonator === null) await recordActivity(account, now);

  const { restriction } = caller;
  const until = restriction?.until?.toDate().toISOString() ?? null;
  return {
    id: caller.id,
    email: account.email,
    role: caller.role,
    status: restriction ? (restriction.kind === 'ban' ? 'banned' : 'timeout') : 'active',
    banned: restriction !== null,
    ban: restriction && { kind: restriction.kind, expires_at: until },
    timeout_until: until,
    banned_until: until,
    impersonated: caller.impersonator !== null,
  };
});
