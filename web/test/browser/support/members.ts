// Sets members up through /v1, so that a test drives the browser only for what it is about.
import { randomInt, randomUUID } from 'node:crypto';
import { expect } from '@playwright/test';
import { provisionAccount } from '../../../../functions/src/members/auth/provision-account';
import type { Role } from '../../../../functions/src/shared/roles';
import { smallPhoto, uploadForm } from '../../../../functions/test/support/images';
import { quickSignIn } from '../../../../functions/test/support/quick-sign-in';

export const newEmail = () => `${randomUUID().slice(0, 13)}@example.com`;

/** A point in the empty Pacific. Tests share one database, and meet only their own people there. */
export const lonelyPlace = () => ({
  dating_lat: -randomInt(3000, 6000) / 100,
  dating_lon: -randomInt(9000, 17000) / 100,
});

/** Makes a request such as 'GET /v1/health', which must succeed, and returns its body. */
export async function request(name: string, body?: object, token?: string) {
  const [method, path] = name.split(' ');
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(process.env.SITE_URL + path, {
    method,
    body: isJson ? JSON.stringify(body) : body,
    headers: {
      ...(isJson && { 'Content-Type': 'application/json' }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
  });
  const text = await response.text();
  expect(response.status, `${name}: ${text}`).toBe(200);
  return JSON.parse(text);
}

export async function newLink(email: string): Promise<string> {
  return (await request('POST /v1/auth/magic-link', { email })).debug_link;
}

/** The text of the latest mail to an address, or undefined. */
export async function latestMail(email: string): Promise<string | undefined> {
  const mails = await request('GET /v1/local/outbox');
  return mails.find((mail: { to: string }) => mail.to === email)?.text;
}

async function signInByApi(email: string) {
  const { search } = new URL(await newLink(email));
  const { token, refresh_token } = await request(`GET /v1/auth/consume${search}`);
  const { id } = await request('GET /v1/auth/whoami', undefined, token);
  return { id: id as number, email, token: token as string, refreshToken: refresh_token as string };
}

const withApi = (account: Awaited<ReturnType<typeof signInByApi>>) => ({
  ...account,
  api: (name: string, body?: object) => request(name, body, account.token),
});

/** An account that has signed in and done nothing else. A given address goes through the mailed link. */
export async function newAccount(email?: string) {
  return withApi(await (email ? signInByApi(email) : quickSignIn(newEmail())));
}
export type Member = Awaited<ReturnType<typeof newAccount>>;

export async function newStaff(role: Role) {
  const email = newEmail();
  await provisionAccount(email, role, new Date());
  return withApi(await quickSignIn(email));
}

/** An onboarded member who sees only 5 km around a place of their own, unless `fields` say more. */
export async function newMember(fields: Record<string, unknown> = {}, account?: Member) {
  const member = account ?? (await newAccount());
  await member.api('POST /v1/media/upload', uploadForm(smallPhoto));
  const data = { display_name: 'Ann', dob: '1990-06-15', gender: 'Woman', intent: 'casual' };
  await member.api('PUT /v1/onboarding/state', {
    step: 'partner',
    data: { ...data, ...lonelyPlace(), radius_km: 5, ...fields },
  });
  return member;
}

/** Members at one place, with these names. */
export function neighbours(names: string[], fields: Record<string, unknown> = {}) {
  const place = lonelyPlace();
  return Promise.all(names.map((display_name) => newMember({ ...place, display_name, ...fields })));
}

export const like = (from: Member, to: Member) =>
  from.api(`POST /v1/matches/${to.id}/like?like=true`);

export async function matchedPair(fields: Record<string, unknown> = {}) {
  const [ann, ben] = await neighbours(['Ann', 'Ben'], fields);
  await like(ann, ben);
  return { ann, ben, matchId: (await like(ben, ann)).match_id as number };
}
