import { randomUUID } from 'node:crypto';
import { provisionAccount } from '../../src/members/auth/provision-account';
import type { Role } from '../../src/shared/roles';
import { smallPhoto, uploadForm } from './images';
import { quickSignIn } from './quick-sign-in';
import { call, ok } from './server';

// Unique, because test files share the Auth emulator.
export const newEmail = () => `${randomUUID()}@example.com`;

export async function requestToken(email: string) {
  const { debug_link } = await ok('POST /v1/auth/magic-link', { email });
  return new URL(debug_link).searchParams.get('token')!;
}

export function clientFor(token: string) {
  return {
    token,
    call: (request: string, body?: unknown) => call(request, body, { token }),
    ok: (request: string, body?: unknown) => ok(request, body, { token }),
  };
}

async function signInQuickly(email: string) {
  const account = await quickSignIn(email);
  return { ...account, ...clientFor(account.token) };
}

/** An account that has signed in and done nothing else. A given address goes through the mailed link. */
export async function signIn(email?: string) {
  if (email === undefined) return signInQuickly(newEmail());
  const tokens = await ok(`GET /v1/auth/consume?token=${await requestToken(email)}`);
  const client = clientFor(tokens.token);
  const { id } = await client.ok('GET /v1/auth/whoami');
  return { ...client, id: id as number, email, refreshToken: tokens.refresh_token as string };
}
export type Member = Awaited<ReturnType<typeof signIn>>;

export async function signInAs(role: Role) {
  const email = newEmail();
  await provisionAccount(email, role, new Date());
  return signInQuickly(email);
}

export const ESSENTIALS = {
  display_name: 'Ann',
  dob: '1990-06-15',
  dating_lat: 51.5074,
  dating_lon: -0.1278,
};

/** A member who has completed onboarding, with these profile fields saved over the defaults. */
export async function onboard(profile: Record<string, unknown> = {}, account?: Member) {
  const member = account ?? (await signIn());
  await member.ok('POST /v1/media/upload', uploadForm(smallPhoto));
  const data = { ...ESSENTIALS, gender: 'Woman', intent: 'casual' };
  await member.ok('PUT /v1/onboarding/state', { step: 'partner', data });
  if (Object.keys(profile).length > 0) await member.ok('PUT /v1/profiles/me', profile);
  return member;
}

export async function matchedPair() {
  const [ann, ben] = await Promise.all([
    onboard(),
    onboard({ display_name: 'Ben', gender: 'Man' }),
  ]);
  await ann.ok(`POST /v1/matches/${ben.id}/like?like=true`);
  const { match_id } = await ben.ok(`POST /v1/matches/${ann.id}/like?like=true`);
  return { ann, ben, matchId: match_id as number };
}
