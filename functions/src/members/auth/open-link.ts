import { route } from '../../platform/http/route';
import { maskEmail } from '../../shared/email';
import { signInWithLink } from './firebase-sign-in';
import { peekLink, spendCode, spendLink } from './sign-in-links';

export const peek = route('POST /v1/auth/peek', async ({ body, now }) => ({
  email: maskEmail(await peekLink(body.token, now)),
}));

export const redeem = route('POST /v1/auth/redeem', async ({ body, ip, now }) => {
  const { firebaseLink } = await spendLink(body.token, ip, now);
  return firebaseLink;
});

export const enterCode = route('POST /v1/auth/code', async ({ body, ip, now }) => {
  const { firebaseLink } = await spendCode(body.request_id, body.code, ip, now);
  return firebaseLink;
});

export const consume = route('GET /v1/auth/consume', async ({ query, ip, now }) => {
  const { role, firebaseLink } = await spendLink(query.token, ip, now);
  const { idToken, refreshToken } = await signInWithLink(firebaseLink);
  return { token: idToken, refresh_token: refreshToken, role };
});
