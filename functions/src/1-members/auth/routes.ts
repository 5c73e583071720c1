import { route } from '../../platform/http/route';
import { accountRef } from './accounts';
import { consume, enterCode, peek, redeem } from './open-link';
import { requestLink } from './request-link';
import { endSessions } from './sessions';
import { whoAmI } from './who-am-i';

const signOutEverywhere = route('POST /v1/account/sign-out-everywhere', async ({ caller }) => {
  const account = (await accountRef(caller.id).get()).data();
  if (account) await endSessions(account, caller.role);
  return { ok: true };
});

export const authRoutes = [
  requestLink,
  peek,
  redeem,
  enterCode,
  consume,
  whoAmI,
  signOutEverywhere,
];
