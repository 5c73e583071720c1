import { expect, test } from 'vitest';
import { findMemberId } from '../../../src/members/auth/accounts';
import { community } from '../../../src/shared/community';
import { DAY_MS } from '../../../src/shared/limits';
import { mailAt } from '../../support/mail';
import { newEmail, signIn, signInAs } from '../../support/members';
import { call, ok, setNow } from '../../support/server';
import { everyDocument } from '../../support/stored-data';
import { sanction } from '../moderation/helpers';
import { admitBy, askForLink, join, tryToJoin } from './helpers';

const isValid = async (code: string) =>
  (await ok(`GET /v1/invites/check?code=${encodeURIComponent(code)}`)).valid;
const mailTo = async (email: string) => (await mailAt(email)).map(({ text }) => text);
const EVENT = { label: 'Spring fair', max_uses: 2, days: 3 };

test('by invitation, only the mail tells a stranger from a member', async () => {
  const member = await signIn();
  const stranger = newEmail();
  admitBy('invite');
  const answers = [];
  for (const email of [member.email, stranger]) {
    const reply = await ok('POST /v1/auth/magic-link', { email });
    const guess = await call('POST /v1/auth/code', { request_id: reply.request_id, code: 'wrong' });
    answers.push([Object.keys(reply), guess.status, guess.body]);
  }
  expect(answers[1]).toEqual(answers[0]);
  const [text] = await mailTo(stranger);
  expect(text).toContain('no account with this email address');
  expect(text).not.toMatch(/token=|\d{8}/);

  expect(await tryToJoin(undefined, stranger)).toMatchObject({
    status: 403,
    body: { error: 'invitation_needed' },
  });
  expect(await findMemberId(stranger)).toBeUndefined();
});

test.each([undefined, '', 'NOSUCHCODE', '../x', 7, null])(
  'a member signs in with the invitation %j, and a stranger does not',
  async (invite) => {
    const member = await signIn();
    admitBy('invite');
    expect((await tryToJoin(invite, member.email)).status).toBe(200);
    expect((await tryToJoin(invite)).status).toBe(403);
  },
);

test('a member’s link admits its number and no more, even all at once', async () => {
  const host = await signIn();
  const [{ code, url }, again] = await Promise.all([
    host.ok('GET /v1/invites/me'),
    host.ok('GET /v1/invites/me'),
  ]);
  expect(again.code).toBe(code);
  expect(new URL(url).searchParams.get('invite')).toBe(code);
  admitBy('invite');
  await join(code, host.email);

  const most = community.invitationsPerMember;
  const links = await Promise.all(Array.from({ length: most + 2 }, () => askForLink(code)));
  const statuses = (await Promise.all(links.map((open) => open()))).map(({ status }) => status);
  expect(statuses.sort()).toEqual([...Array(most).fill(200), 403, 403]);
  expect(await host.ok('GET /v1/invites/me')).toEqual({ code, url, joined: most, max_uses: most });
  expect(await isValid(code)).toBe(false);
}, 120_000);

test('a code works as people type it, and nothing stored ties the guest to it', async () => {
  const { code } = await (await signIn()).ok('GET /v1/invites/me');
  admitBy('invite');
  const typed = ` ${code.slice(0, 5)}-${code.slice(5)}\n`.toLowerCase();
  expect(await isValid(typed)).toBe(true);
  await join(typed);
  const holders = Object.entries(await everyDocument()).filter((entry) =>
    JSON.stringify(entry).includes(code),
  );
  expect(holders).toEqual([[`inviteCodes/${code}`, { owner_id: expect.any(Number), joined: 1 }]]);
});

test('a link dies with its owner’s standing or account', async () => {
  const [staff, banned, gone] = await Promise.all([signInAs('moderator'), signIn(), signIn()]);
  const codes = await Promise.all(
    [banned, gone].map(async (each) => (await each.ok('GET /v1/invites/me')).code),
  );
  await sanction(staff, banned, 'permanent');
  await gone.ok('DELETE /v1/account');
  expect(await Promise.all(codes.map(isValid))).toEqual([false, false]);
});

test('an event’s code counts its guests, and ends on its day or when staff end it', async () => {
  const staff = await signInAs('moderator');
  admitBy('invite');
  const [first, second] = [
    await staff.ok('POST /v1/admin/invites', EVENT),
    await staff.ok('POST /v1/admin/invites', EVENT),
  ];
  await join(first.code);
  await staff.ok(`DELETE /v1/admin/invites/${second.code}`);
  expect(await staff.ok('GET /v1/admin/invites')).toEqual([{ ...first, joined: 1 }]);
  expect((await tryToJoin(second.code)).status).toBe(403);

  const own = await staff.ok('GET /v1/invites/me');
  expect((await staff.call(`DELETE /v1/admin/invites/${own.code}`)).status).toBe(404);
  setNow(Date.now() + 3 * DAY_MS);
  expect(await isValid(first.code)).toBe(false);
});

test('an admin’s invitation by mail needs no code', async () => {
  const admin = await signInAs('admin');
  admitBy('invite');
  const email = newEmail();
  await admin.ok('POST /v1/admin/invite', { email, role: 'user' });
  expect((await tryToJoin(undefined, email)).status).toBe(200);
});
