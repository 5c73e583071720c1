import { Timestamp } from 'firebase-admin/firestore';
import { expect, test } from 'vitest';
import { mailboxHash } from '../../../src/members/auth/address-bans';
import { restrictMailboxes } from '../../../src/operations/migrations/restrict-mailboxes';
import { accessRef } from '../../../src/platform/access';
import { db } from '../../../src/platform/firebase';
import { DAY_MS } from '../../../src/shared/limits';
import { signIn, signInAs } from '../../support/members';
import { BAN, change, idsIn, join } from '../matching/community';

const inDays = (days: number) => Timestamp.fromMillis(Date.now() + days * DAY_MS);
const secondAccountOf = async ({ email }) => join({}, await signIn(email.replace('@', '+second@')));

test('older bans and holds reach every account of their mailbox, and can be lifted', async () => {
  const [viewer, banned, held, gone, cleared] = await Promise.all([
    join(),
    join(),
    join(),
    join(),
    join(),
  ]);
  const [onFormer, ...otherAccounts] = await Promise.all([
    join(),
    ...[banned, held, gone, cleared].map(secondAccountOf),
  ]);
  await gone.ok('DELETE /v1/account');
  const held_until = inDays(1);
  for (const [{ id }, fields] of [
    [banned, { restriction: BAN }],
    [cleared, { restriction: BAN }],
    [held, { held_until }],
  ] as const) {
    await Promise.all([accessRef(id).update(fields), change(id, fields)]);
  }
  for (const { id, email } of [banned, gone]) {
    await db
      .doc(`addressBans/${id}`)
      .set({ mailbox: mailboxHash(email), kind: 'ban', expires_at: inDays(900) });
  }
  const mailbox = mailboxHash(onFormer.email);
  await db
    .doc(`formerMailboxes/${banned.id}_${mailbox}`)
    .set({ member_id: banned.id, mailbox, expires_at: inDays(300) });

  await restrictMailboxes();
  await restrictMailboxes();
  const [ofBanned, ofHeld, ofGone, ofCleared] = otherAccounts;
  expect(await idsIn(viewer)).toEqual([ofCleared.id]);
  const status = async (member) => (await member.call('GET /v1/auth/whoami')).status;
  expect(await Promise.all([banned, ofBanned, ofGone, onFormer, ofHeld].map(status))).toEqual([
    200, 401, 401, 401, 200,
  ]);
  expect((await (await signIn(cleared.email)).ok('GET /v1/auth/whoami')).status).toBe('banned');

  const moderator = await signInAs('moderator');
  await moderator.ok(`POST /v1/admin/users/${ofGone.id}/unban`);
  await moderator.ok(`DELETE /v1/admin/users/${ofHeld.id}/hold`);
  expect(new Set(await idsIn(viewer))).toEqual(
    new Set([ofCleared.id, ofGone.id, held.id, ofHeld.id]),
  );
});
