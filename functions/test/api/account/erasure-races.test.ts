import { expect, test } from 'vitest';
import { requireAccount } from '../../../src/members/auth/accounts';
import { addressLinksOf } from '../../../src/members/auth/address-change/address-links';
import { firebaseLinkFor } from '../../../src/members/auth/firebase-sign-in';
import { endSessions } from '../../../src/members/auth/sessions';
import { auth } from '../../../src/platform/firebase';
import { newEmail, signIn } from '../../support/members';
import { call } from '../../support/server';
import { mailTo } from '../moderation/helpers';

const authUsers = async (id: number) => (await auth.getUsers([{ uid: String(id) }])).users;

test('the later steps of a move or a sign-in bring nothing of a deleted account back', async () => {
  const member = await signIn();
  const account = await requireAccount(member.id);
  await member.ok('DELETE /v1/account');
  await endSessions(member.id);
  await expect(firebaseLinkFor(account, 'user')).rejects.toMatchObject({ status: 401 });
  expect(await authUsers(member.id)).toEqual([]);
});

test('confirming an address while the account is deleted leaves no link and no user', async () => {
  const [member, email] = [await signIn(), newEmail()];
  await member.ok('POST /v1/account/address', { email });
  const token = /\?token=([\w-]+)/.exec((await mailTo({ email })).at(-1)!.text)![1];
  const [confirmed, deleted] = await Promise.all([
    call('POST /v1/auth/address/confirm', { token }),
    member.call('DELETE /v1/account'),
  ]);
  // The move signs everyone out, so it may also refuse the deletion.
  expect([200, 401]).toContain(confirmed.status);
  expect([200, 401]).toContain(deleted.status);
  if (deleted.status !== 200) return;
  expect([(await addressLinksOf(member.id).get()).size, await authUsers(member.id)]).toEqual([
    0,
    [],
  ]);
});
