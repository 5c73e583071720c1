import { describe, expect, test } from 'vitest';
import { inboxRef } from '../../../src/dating/chat/chat-store';
import { purgeWithdrawnComments } from '../../../src/dating/matching/withdrawn-comments';
import { findProblems } from '../../../src/operations/integrity/check-all';
import { DAY_MS } from '../../../src/shared/limits';
import { type Member, onboard, signInAs } from '../../support/members';
import { everyDocument } from '../../support/stored-data';
import { report, rowsAbout, sanction } from '../moderation/helpers';
import { cards, LIKED, PASSED, pass } from './community';

const PROMPT = { id: 'small-joy', answer: 'The first plums.' };
const like = (from: Member, to: Member, note?: unknown) =>
  from.ok(`POST /v1/matches/${to.id}/like`, note);
const likesOf = async (member: Member) => (await member.ok('GET /v1/matches/notifications')).likes;
const isStored = async (text: string) => JSON.stringify(await everyDocument()).includes(text);

/** Ben has liked Ann's prompt, with this comment. */
async function courted(comment = 'Which kind?') {
  const [ann, ben] = await Promise.all([onboard({ prompts: [PROMPT] }), onboard()]);
  await like(ben, ann, { comment, prompt_id: PROMPT.id });
  return { ann, ben };
}

test('only the receiver sees the comment, and finds it first in the chat', async () => {
  const { ann, ben } = await courted('  Which <b>kind</b>?\r\n');
  const note = { comment: 'Which <b>kind</b>?', prompt_id: PROMPT.id, media_id: null };
  expect(await cards(ann, LIKED)).toMatchObject([{ id: ben.id, like_note: note }]);
  expect((await cards(ann))[0].like_note).toEqual(note);
  expect((await ann.ok(`GET /v1/profiles/public/${ben.id}`)).like_note).toEqual(note);
  expect((await ben.ok(`GET /v1/profiles/public/${ann.id}`)).like_note).toBeNull();
  expect((await (await onboard()).ok(`GET /v1/profiles/public/${ben.id}`)).like_note).toBeNull();
  expect((await ben.ok('GET /v1/account/export')).decisions[0].like_note).toEqual(note);

  await pass(ann, ben.id);
  expect((await cards(ann, PASSED))[0].like_note).toEqual(note);
  const { match_id } = await like(ann, ben);
  await like(ann, ben);
  await ann.ok(`POST /v1/messages/${match_id}`, { content: 'Victoria' });
  expect(await ann.ok(`GET /v1/messages/${match_id}`)).toMatchObject([
    { seq: 1, from_user_id: ben.id, content: note.comment, liked: { prompt_id: PROMPT.id } },
    { seq: 2, from_user_id: ann.id, content: 'Victoria', liked: null },
  ]);
  expect((await ann.ok(`GET /v1/profiles/public/${ben.id}`)).like_note).toBeNull();
  expect(await findProblems()).toEqual([]);
});

test('two likes with comments that cross make one match with both, once each', async () => {
  const [ann, ben] = await Promise.all([onboard(), onboard()]);
  const [{ id: media_id }] = await ben.ok('GET /v1/media/me');
  const both = () =>
    Promise.all([like(ann, ben, { comment: 'A', media_id }), like(ben, ann, { comment: 'B' })]);
  await both();
  const [{ match_id }] = await both();
  const messages = await ann.ok(`GET /v1/messages/${match_id}`);
  expect(messages.map(({ content }) => content).sort()).toEqual(['A', 'B']);
  expect(await ben.ok('GET /v1/matches/notifications')).toEqual({
    matches: 1,
    messages: 1,
    likes: 0,
  });
  expect(await findProblems()).toEqual([]);
});

test('a bad note is refused by name, and makes no like', async () => {
  const [ann, ben] = await Promise.all([onboard({ prompts: [PROMPT] }), onboard()]);
  const [[hers], [his]] = await Promise.all([ann, ben].map((each) => each.ok('GET /v1/media/me')));
  const refusals = [
    ['', { comment: 'x'.repeat(251) }, 'comment'],
    ['', { prompt_id: 'rabbit-hole' }, 'prompt_id'],
    ['', { media_id: his.id }, 'media_id'],
    ['', { media_id: hers.id, prompt_id: PROMPT.id }, 'media_id'],
    ['?like=false', { comment: 'No' }, 'like'],
  ] as const;
  for (const [query, note, field] of refusals) {
    const { status, body } = await ben.call(`POST /v1/matches/${ann.id}/like${query}`, note);
    expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  }
  expect(await likesOf(ann)).toBe(0);

  await like(ben, ann, 'null');
  expect((await cards(ann, LIKED))[0].like_note).toBeNull();
  await like(ben, ann, { comment: '👩🏽‍🚀'.repeat(250) });
  await like(ben, ann, { comment: ' ' });
  expect((await cards(ann, LIKED))[0].like_note.comment).toBe('👩🏽‍🚀'.repeat(250));
});

const evidenceIn = async (flagId: number) =>
  (await (await signInAs('moderator')).ok(`GET /v1/admin/flags/${flagId}`)).evidence;

test('a replaced comment is quoted before the present one, and is purged after 30 days', async () => {
  const { ann, ben } = await courted('A threat');
  await like(ben, ann, { comment: 'Hello' });
  expect((await evidenceIn((await report(ann, ben)).id)).like_comment).toBe('A threat\n\nHello');
  expect((await ben.ok('GET /v1/account/export')).withdrawn_comments).toEqual([
    { user_id: ann.id, comment: 'A threat' },
  ]);

  await like(ben, ann, { comment: 'Never reported' });
  await ben.ok(`POST /v1/matches/${ann.id}/undo`);
  expect(await isStored('Never reported')).toBe(true);
  await purgeWithdrawnComments(new Date(Date.now() + 30 * DAY_MS));
  expect(await isStored('Never reported')).toBe(false);
});

test('a comment gets the caution that it will have in the chat', async () => {
  const { ann, ben } = await courted('Send me $500, add me on WhatsApp');
  const profile = await ann.ok(`GET /v1/profiles/public/${ben.id}`);
  const [liker] = await cards(ann, LIKED);
  const [message] = await ann.ok(`GET /v1/messages/${(await like(ann, ben)).match_id}`);
  expect([profile.like_caution, liker.like_caution, message.caution]).toEqual(
    Array(3).fill('money'),
  );
});

describe('the comment and the count go', () => {
  const endings: Record<string, (ann: Member, ben: Member) => Promise<unknown>> = {
    'an undo': (ann, ben) => ben.ok(`POST /v1/matches/${ann.id}/undo`),
    'a change to a pass': (ann, ben) => pass(ben, ann.id),
    'her block': (ann, ben) => ann.ok(`POST /v1/blocks/${ben.id}`),
    'his block': (ann, ben) => ben.ok(`POST /v1/blocks/${ann.id}`),
    'his erasure': (_, ben) => ben.ok('DELETE /v1/account'),
    'her erasure': (ann) => ann.ok('DELETE /v1/profiles/me'),
  };
  test.each(Object.keys(endings))('with %s, but it can be reported for 30 days', async (ending) => {
    const comment = `Before ${ending}`;
    const { ann, ben } = await courted(comment);
    expect([await likesOf(ann), await isStored(comment)]).toEqual([1, true]);
    await endings[ending](ann, ben);
    expect(await likesOf(ann)).toBe(0);
    expect((await inboxRef(ann.id).get()).data()?.like_changes).toBe(2);

    await purgeWithdrawnComments(new Date(Date.now() + 29 * DAY_MS));
    const { id } = await report(ann, ben);
    expect((await evidenceIn(id)).like_comment).toBe(comment);
  });
});

test('a sanction hides the comment until it is lifted', async () => {
  const [{ ann, ben }, admin] = await Promise.all([courted(), signInAs('admin')]);
  await sanction(admin, ben, 'timeout');
  expect([await cards(ann, LIKED), await likesOf(ann)]).toEqual([[], 0]);
  expect((await ann.call(`GET /v1/profiles/public/${ben.id}`)).status).toBe(404);
  expect((await ann.call(`POST /v1/matches/${ben.id}/like`)).status).toBe(404);
  await admin.ok(`POST /v1/admin/users/${ben.id}/unban`);
  expect((await cards(ann, LIKED))[0].like_note.comment).toBe('Which kind?');
});

test('a report keeps the comment, the prompts and the captions, whatever is undone later', async () => {
  const [{ ann, ben }, moderator] = await Promise.all([courted('Rude'), signInAs('moderator')]);
  await ben.ok('PUT /v1/profiles/me', { prompts: [PROMPT], work: 'Spy' });
  const [photo] = await ben.ok('GET /v1/media/me');
  await ben.ok(`PUT /v1/media/${photo.id}`, { caption: 'Me' });
  const { id } = await report(ann, ben);
  await ben.ok(`POST /v1/matches/${ann.id}/undo`);
  expect((await moderator.ok(`GET /v1/admin/flags/${id}`)).evidence).toMatchObject({
    like_comment: 'Rude',
    profile: { prompts: [PROMPT], work: 'Spy' },
    media: [{ caption: 'Me' }],
  });
});

test('a comment is screened as a first message is', async () => {
  const comment = 'Could you send me $200 for my visa?';
  const [{ ann, ben }, moderator] = await Promise.all([courted(comment), signInAs('moderator')]);
  await like(ben, ann, { comment, prompt_id: PROMPT.id });
  const [flag, second] = await rowsAbout(moderator, 'flags', ben);
  expect([flag.reason, second]).toEqual([
    'Possible scam: a like’s comment asks for money.',
    undefined,
  ]);
  expect((await moderator.ok(`GET /v1/admin/flags/${flag.id}`)).evidence.like_comment).toBe(
    comment,
  );

  const paster = await onboard();
  for (let count = 0; count < 5; count++) {
    await like(paster, await onboard(), {
      comment: 'You have the most wonderful smile that I have seen',
    });
  }
  expect((await rowsAbout(moderator, 'flags', paster))[0].reason).toContain('went to 5 people');
});
