import { route } from '../../platform/http/route';
import { consume, enterCode, peek, redeem } from './open-link';
import { requestLink } from './request-link';
import { endSessions } from './sessions';
import { whoAmI } from './who-am-i';

const signOutEverywhere = route('POST /v1/account/sign-out-everywhere', async ({ caller }) => {
  await endSessions(caller.id, { asStaff: caller.role !== 'user' });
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
