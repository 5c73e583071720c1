import '../../support/own-bucket';
import { expect, test } from 'vitest';
import { conversationsOf, inboxRef } from '../../../src/dating/chat/chat-store';
import { openMatch } from '../../../src/dating/chat/match-lifecycle';
import { PAIRS_PER_TRANSACTION } from '../../../src/dating/matching/change-pairs';
import { readPairs } from '../../../src/dating/matching/relations/read-pairs';
import { savePairs } from '../../../src/dating/matching/relations/save-pairs';
import { runJobs } from '../../../src/jobs';
import { mailboxHash } from '../../../src/members/auth/address-bans';
import { storeUpload } from '../../../src/members/media/store-upload';
import { finishErasure } from '../../../src/members/own-data/erase';
import { profileRef } from '../../../src/members/profiles/profile-store';
import { findProblems } from '../../../src/operations/integrity/check-all';
import { auth, db } from '../../../src/platform/firebase';
import { sha256 } from '../../../src/platform/ids';
import { bucket } from '../../../src/platform/storage';
import { transact } from '../../../src/platform/transact';
import { DAY_MS } from '../../../src/shared/limits';
import { adminCommands } from '../../../src/staff/admin/commands';
import { interruptedErasure } from '../../support/erasure';
import { smallPhoto, uploadForm } from '../../support/images';
import {
  matchedPair,
  newEmail,
  onboard,
  requestToken,
  signIn,
  signInAs,
} from '../../support/members';
import { call, setNow } from '../../support/server';
import { everyDocument } from '../../support/stored-data';
import { addMany } from '../matching/community';
import { report, sanction } from '../moderation/helpers';

/** Packed rows are searched as bytes. */
function searchable([path, data]: [string, object]) {
  const bytes = Object.values(data).flatMap((value) =>
    Buffer.isBuffer(value) ? value.toString('latin1') : [],
  );
  return { path, text: path + JSON.stringify(data) + bytes.join() };
}

/** The top-level collections, and Storage folders, in which any of these can still be found. */
async function placesHolding(...needles: string[]) {
  const [files] = await (await bucket()).getFiles();
  const everything = [
    ...Object.entries(await everyDocument()).map(searchable),
    ...files.map(({ name }) => ({ path: `storage:${name}`, text: name })),
  ];
  const holding = everything.filter(({ text }) =>
    needles.some((needle) => text.toLowerCase().includes(needle.toLowerCase())),
  );
  return [...new Set(holding.map(({ path }) => path.split('/')[0]))].sort();
}

/** An id as text, and as the pool and the relation lists pack it. */
function formsOf(id: number) {
  const [six, double] = [Buffer.alloc(6), Buffer.alloc(8)];
  six.writeUIntLE(id, 0, 6);
  double.writeDoubleLE(id);
  return [
    String(id),
    ...[six, double, Buffer.from(six).reverse()].map((bytes) => bytes.toString('latin1')),
  ];
}

const trySignIn = async (email: string) =>
  call(`GET /v1/auth/consume?token=${await requestToken(email)}`);

test('after an account is deleted, only what the privacy page lists can be found', async () => {
  const [{ ann, ben, matchId }, cat, moderator] = await Promise.all([
    matchedPair(),
    onboard(),
    signInAs('moderator'),
  ]);
  const personal = { display_name: 'Quillamina', bio: 'Collects zeppelins' };
  await ann.ok('PUT /v1/profiles/me', personal);
  await ann.ok('PUT /v1/account/settings', { distance_unit: 'mi' });
  await ann.ok(`POST /v1/messages/${matchId}`, {
    content: 'Meet me by the marzipan stall at noon on Sunday',
  });
  await db.doc(`matches/${matchId}/typing/${ann.id}`).set({ at: new Date() });
  await ann.ok(`POST /v1/matches/${cat.id}/like`);
  await cat.ok(`POST /v1/blocks/${ann.id}`);
  await ann.ok('POST /v1/verification/pose');
  await ann.ok('POST /v1/verification/selfie', uploadForm(smallPhoto));
  await requestToken(ann.email);
  await ann.ok('GET /v1/account/export/archive');
  await sanction(moderator, ann, 'permanent');
  await ann.ok('POST /v1/mod/appeal', { message: 'Please' });
  await runJobs();

  const identifying = [ann.email, ...Object.values(personal)];
  expect(await placesHolding(...identifying)).toEqual(
    expect.arrayContaining(['accounts', 'profiles', 'replicas', 'banQueue']),
  );
  expect(await placesHolding(...formsOf(ann.id))).toEqual(
    expect.arrayContaining(['storage:media', 'storage:exports', 'relations', 'replicas']),
  );

  await ann.ok('DELETE /v1/account');
  expect((await ann.call('GET /v1/auth/whoami')).status).toBe(401);
  await expect(auth.getUser(String(ann.id))).rejects.toMatchObject({ code: 'auth/user-not-found' });
  expect([await ben.ok('GET /v1/messages'), await ben.ok('GET /v1/matches/notifications')]).toEqual(
    [[], { matches: 0, messages: 0, likes: 0 }],
  );
  expect(await ben.ok('GET /v1/matches/ended')).toMatchObject([
    { match_id: matchId, user_id: ann.id },
  ]);

  setNow(Date.now() + 15 * 60_000);
  await runJobs();
  expect(await placesHolding(...identifying)).toEqual([]);
  expect(await placesHolding(sha256(ann.email))).toEqual([]);
  expect(await placesHolding(mailboxHash(ann.email))).toEqual([
    'addressBans',
    'erasedAccounts',
    'quotas',
  ]);
  expect(await placesHolding('marzipan')).toEqual(['matches']);
  expect(await placesHolding(...formsOf(ann.id))).toEqual([
    'addressBans',
    'auditLog',
    'erasedAccounts',
    'matches',
    'moderationLog',
    'pairs',
    'relations',
  ]);

  setNow(Date.now() + 31 * DAY_MS);
  await runJobs();
  expect(await placesHolding('marzipan', `matches/${matchId}`)).toEqual([]);
  expect(await placesHolding(...formsOf(ann.id))).toEqual([
    'addressBans',
    'auditLog',
    'moderationLog',
  ]);
  expect(await ben.ok('GET /v1/matches/ended')).toEqual([]);
}, 120_000);

test('an interrupted erasure is finished by the job, and the address can start afresh', async () => {
  const { ann, ben } = await matchedPair();
  const [{ url }] = await ann.ok('GET /v1/media/me');
  await interruptedErasure('account', ann);
  expect((await ann.call('GET /v1/auth/whoami')).status).toBe(401);

  await runJobs();
  expect([(await fetch(url)).ok, await ben.ok('GET /v1/messages')]).toEqual([false, []]);
  const again = await signIn(ann.email);
  expect(again.id).not.toBe(ann.id);
  expect((await again.ok('GET /v1/profiles/me')).display_name).toBeNull();
});

test('a job that is stopped midway through many matches goes on, and leaves no inbox', async () => {
  const ann = await onboard();
  const partners = await addMany(2 * PAIRS_PER_TRANSACTION + 1);
  await transact(async (transaction) => {
    const couples = partners.map((id): [number, number] => [ann.id, id]);
    const { pairs, lists } = await readPairs(transaction, couples);
    const changes = pairs.map((before) => {
      const match_id = openMatch(transaction, before.members, [], new Date());
      return { before, after: { ...before, liked_by: before.members, matched: true, match_id } };
    });
    savePairs(lists, changes, new Date());
  });
  await interruptedErasure('account', ann);
  let looks = 0;
  const afterOneBatch = {
    get aborted() {
      return looks++ > 0;
    },
  } as AbortSignal;
  await finishErasure(ann.id, new Date(), afterOneBatch);
  expect((await conversationsOf(ann.id).get()).size).toBe(PAIRS_PER_TRANSACTION + 1);

  await runJobs();
  expect((await conversationsOf(ann.id).get()).size).toBe(0);
  expect((await inboxRef(ann.id).get()).exists).toBe(false);
  expect((await inboxRef(partners[0]).get()).data()).toEqual({ matches: 0 });
  expect(await findProblems()).toEqual([]);
}, 120_000);

test('the last superadmin cannot delete their account', async () => {
  const only = await signInAs('superadmin');
  expect((await only.call('DELETE /v1/account')).body.error).toBe('last_superadmin');
  await signInAs('superadmin');
  expect((await only.call('DELETE /v1/account')).status).toBe(200);
});

test('a mailbox is the same with a +tag, and at Gmail with dots', () => {
  expect(mailboxHash('a.nn+x@googlemail.com')).toBe(mailboxHash('ann@gmail.com'));
  expect(mailboxHash('a.nn@example.com')).not.toBe(mailboxHash('ann@example.com'));
});

test('a ban follows the mailbox through a +tag and a deletion, until it is lifted or three years old', async () => {
  const [moderator, email] = [await signInAs('moderator'), newEmail()];
  const tagged = email.replace('@', '+again@');
  const member = await signIn(email);
  await sanction(moderator, member, 'permanent');
  expect(await trySignIn(tagged)).toMatchObject({ status: 403, body: { error: 'address_banned' } });
  expect((await trySignIn(email)).status).toBe(200);
  await moderator.ok(`POST /v1/admin/users/${member.id}/unban`);
  expect((await trySignIn(tagged)).status).toBe(200);

  await sanction(moderator, member, 'permanent');
  await member.ok('DELETE /v1/account');
  // The mailbox has had its five links for now.
  setNow(Date.now() + 15 * 60_000);
  expect([(await trySignIn(email)).status, (await trySignIn(tagged)).status]).toEqual([403, 403]);
  setNow(Date.now() + 1097 * DAY_MS);
  expect((await trySignIn(email)).status).toBe(200);
});

test('someone who deletes their account can still be reported, with the chat, and banned', async () => {
  const [{ ann, ben, matchId }, moderator] = await Promise.all([
    matchedPair(),
    signInAs('moderator'),
  ]);
  await ben.ok(`POST /v1/messages/${matchId}`, { content: 'Something vile' });
  await ben.ok('DELETE /v1/account');
  const { id } = await report(ann, ben);
  expect((await moderator.ok(`GET /v1/admin/flags/${id}`)).evidence.messages).toMatchObject([
    { content: 'Something vile' },
  ]);
  await moderator.ok(`POST /v1/admin/flags/${id}`, { action: 'ban', reason: 'Vile' });
  expect((await trySignIn(ben.email)).status).toBe(403);

  await adminCommands['lift-address-ban']([ben.email]);
  expect((await trySignIn(ben.email)).status).toBe(200);
});

test('signing up again before a report is decided does not escape its ban', async () => {
  const [{ ann, ben }, moderator] = await Promise.all([matchedPair(), signInAs('moderator')]);
  const { id } = await report(ann, ben);
  await ben.ok('DELETE /v1/account');
  const again = await signIn(ben.email.replace('@', '+new@'));
  await moderator.ok(`POST /v1/admin/flags/${id}`, { action: 'ban', reason: 'Vile' });
  expect((await again.ok('GET /v1/mod/status')).sanction).toMatchObject({
    kind: 'ban',
    reason: 'Vile',
  });
  expect((await trySignIn(ben.email)).status).toBe(403);

  await moderator.ok(`POST /v1/admin/users/${again.id}/unban`);
  expect((await trySignIn(again.email)).status).toBe(200);
});

test('an upload that was under way when the account was deleted leaves nothing', async () => {
  const member = await onboard();
  await member.ok('DELETE /v1/account');
  await expect(storeUpload(member, { file: smallPhoto }, new Date())).rejects.toMatchObject({
    status: 401,
  });
  expect((await profileRef(member.id).get()).exists).toBe(false);
  expect((await (await bucket()).getFiles({ prefix: `media/${member.id}/` }))[0]).toEqual([]);
});
