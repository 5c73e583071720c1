import { expect, test } from 'vitest';
import { matchRef, messagesOf } from '../../../src/dating/chat/chat-store';
import { loadPair, pairsOf } from '../../../src/dating/matching/pairs';
import { purgeEndedChats } from '../../../src/dating/matching/purge-ended-chats';
import { storeUpload } from '../../../src/members/media/store-upload';
import { finishErasure, finishErasures } from '../../../src/members/own-data/erase';
import { loadProfile } from '../../../src/members/profiles/profile-store';
import { identifyCaller } from '../../../src/platform/http/caller';
import { bucket } from '../../../src/platform/storage';
import { DAY_MS } from '../../../src/shared/limits';
import { interruptedErasure } from '../../support/erasure';
import { smallPhoto, uploadForm } from '../../support/images';
import { matchedPair, onboard, signIn, signInAs } from '../../support/members';
import { setNow } from '../../support/server';
import { auditAbout, mailTo, report, sanction } from './helpers';

const admin = await signInAs('admin');

const isServed = async ({ url }: { url: string }) => (await fetch(url)).ok;
const idsIn = async (member, list: string) =>
  (await member.ok(`GET /v1/matches/${list}?limit=50`)).items.map(({ id }) => id);

test('an admin erases the profile, media, likes and matches, and the account stays', async () => {
  const [{ ann, ben, matchId }, cat] = await Promise.all([matchedPair(), onboard()]);
  await ben.ok(`POST /v1/messages/${matchId}`, { content: 'Hello' });
  await ben.ok(`POST /v1/matches/${cat.id}/like`);
  const [photo] = await ben.ok('GET /v1/media/me');
  expect(await idsIn(cat, 'liked')).toContain(ben.id);

  const erase = `POST /v1/admin/users/${ben.id}/delete_profile`;
  expect((await admin.ok(erase, { reason: 'Stolen photos' })).changed).toBe(true);
  expect((await admin.ok(erase)).changed).toBe(false);
  expect(await mailTo(ben)).toMatchObject([{ text: expect.stringContaining('Stolen photos') }]);
  expect(await isServed(photo)).toBe(false);
  expect((await (await bucket()).getFiles({ prefix: `media/${ben.id}/` }))[0]).toEqual([]);
  expect(await ann.ok('GET /v1/messages')).toEqual([]);
  expect(await ann.ok('GET /v1/matches/notifications')).toEqual({
    matches: 0,
    messages: 0,
    likes: 0,
  });
  expect(await idsIn(cat, 'search')).not.toContain(ben.id);
  expect((await ben.call('GET /v1/messages')).body.error).toBe('onboarding_required');
  expect((await admin.ok(`GET /v1/admin/users?email=${ben.email}`)).items).toMatchObject([
    { profile: null },
  ]);
  expect((await admin.ok('GET /v1/admin/users?name=Ben')).total).toBe(0);
  expect(await auditAbout(ben)).toMatchObject([{ action: 'profile_deleted', actor_id: admin.id }]);

  await onboard({}, ben);
  expect(await idsIn(cat, 'search')).toContain(ben.id);
  expect(await idsIn(cat, 'liked')).toEqual([]);
});

test('an admin cannot erase the profile of an equal', async () => {
  const equal = await onboard({}, await signInAs('admin'));
  expect((await admin.call(`POST /v1/admin/users/${equal.id}/delete_profile`)).status).toBe(403);
  expect((await equal.ok('GET /v1/profiles/me')).display_name).toBe('Ann');
});

test('a banned member can erase their profile, and stays banned', async () => {
  const ben = await onboard();
  await sanction(admin, ben, 'permanent');
  await ben.ok('DELETE /v1/profiles/me');
  expect((await loadProfile(ben.id)).answers.display_name).toBeNull();
  expect((await ben.ok('GET /v1/auth/whoami')).banned).toBe(true);
});

test('a job finishes an interrupted erasure, and spares what was uploaded since', async () => {
  const { ann, ben } = await matchedPair();
  const [old] = await ben.ok('GET /v1/media/me');
  await interruptedErasure('profile', ben);
  const fresh = await ben.ok('POST /v1/media/upload', uploadForm(smallPhoto));
  expect(await isServed(old)).toBe(true);

  await finishErasures(new Date());
  expect([await isServed(old), await isServed(fresh)]).toEqual([false, true]);
  expect(await ann.ok('GET /v1/messages')).toEqual([]);
});

test('out of time, an erasure has removed the media, and a new profile waits for the rest', async () => {
  const [{ ann, ben }, cat] = await Promise.all([matchedPair(), onboard()]);
  await cat.ok(`POST /v1/matches/${ben.id}/like`);
  const [old] = await ben.ok('GET /v1/media/me');
  await interruptedErasure('profile', ben);
  expect(await finishErasure(ben.id, new Date(), AbortSignal.abort())).toBe(false);
  expect([await isServed(old), (await pairsOf(ben.id).get()).size]).toEqual([false, 2]);
  expect((await loadPair(ann.id, ben.id)).matched).toBe(true);
  await expect(onboard({}, ben)).rejects.toThrow('erasure_pending');

  await finishErasures(new Date());
  await onboard({}, ben);
  expect([await idsIn(ben, 'liked'), await ann.ok('GET /v1/messages')]).toEqual([[], []]);
});

test.each([
  ['with a profile', onboard],
  ['before the first save', signIn],
])('an upload under way during the deletion, %s, brings nothing back', async (_name, join) => {
  const ben = await join();
  const { caller } = await identifyCaller(`Bearer ${ben.token}`, new Date(), () => []);
  await ben.ok('DELETE /v1/profiles/me');
  await expect(storeUpload(caller, { file: smallPhoto }, new Date())).rejects.toMatchObject({
    code: 'profile_erased',
  });
  expect((await ben.ok('GET /v1/profiles/me')).consent_at).toBeNull();
  expect((await (await bucket()).getFiles({ prefix: `media/${ben.id}/` }))[0]).toEqual([]);
  await ben.ok('POST /v1/media/upload', uploadForm(smallPhoto));
});

test('blocking back does not tell the name of someone who has cut contact', async () => {
  const { ann, ben } = await matchedPair();
  await ann.ok(`POST /v1/blocks/${ben.id}`);
  await ann.ok('PUT /v1/profiles/me', { display_name: 'Renamed' });
  await ben.ok(`POST /v1/blocks/${ann.id}`);
  expect(await ben.ok('GET /v1/blocks')).toMatchObject([{ id: ann.id, display_name: null }]);
});

test('the hidden chat can be reported for 30 days, and is then purged', async () => {
  const { ann, ben, matchId } = await matchedPair();
  const message = await ben.ok(`POST /v1/messages/${matchId}`, { content: 'A threat' });
  const erased = Date.now();
  setNow(erased);
  await ben.ok('DELETE /v1/profiles/me');

  const lastMoment = erased + 30 * DAY_MS - 1;
  setNow(lastMoment);
  await purgeEndedChats(new Date(lastMoment));
  const flag = await report(ann, ben, { type: 'message', message_id: message.id });

  setNow(lastMoment + 1);
  const late = { user_id: ben.id, type: 'message', message_id: message.id, reason: 'Late' };
  expect((await ann.call('POST /v1/reports', late)).status).toBe(404);
  const { id } = await report(ann, ben);
  expect((await admin.ok(`GET /v1/admin/flags/${id}`)).evidence.messages).toEqual([]);
  await purgeEndedChats(new Date(lastMoment + 1));
  expect((await messagesOf(matchId).get()).size).toBe(0);
  expect((await matchRef(matchId).get()).exists).toBe(false);
  expect((await pairsOf(ben.id).get()).size).toBe(0);
  expect((await admin.ok(`GET /v1/admin/flags/${flag.id}`)).evidence.messages).toMatchObject([
    { content: 'A threat', reported: true },
  ]);
});

test('a member who has blocked someone can still report them, with the chat', async () => {
  const { ann, ben, matchId } = await matchedPair();
  await ben.ok(`POST /v1/messages/${matchId}`, { content: 'A threat' });
  await ann.ok(`POST /v1/blocks/${ben.id}`);
  const flag = await report(ann, ben);
  expect(flag.display_name).toBe('Ben');
  expect((await admin.ok(`GET /v1/admin/flags/${flag.id}`)).evidence.messages).toHaveLength(1);
  expect((await report(ben, ann)).display_name).toBeNull();
});

test('a warning for someone who has left is not reported as given', async () => {
  const [ann, ben, staff] = await Promise.all([onboard(), onboard(), signInAs('moderator')]);
  const flag = await report(ann, ben);
  await ben.ok('DELETE /v1/account');
  const warn = () =>
    staff.ok(`POST /v1/admin/flags/${flag.id}`, { action: 'warn', reason: 'Rude' });
  expect([await warn(), await warn()]).toMatchObject([
    { changed: true, outcome: 'upheld' },
    { changed: false, outcome: 'upheld' },
  ]);
  expect(await ann.ok('GET /v1/reports')).toMatchObject([{ status: 'closed', outcome: 'upheld' }]);
  expect(await mailTo(ann)).toMatchObject([{ text: expect.stringContaining('put it on record') }]);
});
