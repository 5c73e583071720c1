import { expect, test } from 'vitest';
import { purgeUnsent } from '../../../src/dating/chat/unsend';
import { findProblems } from '../../../src/operations/integrity/check-all';
import { onboard, signInAs } from '../../support/members';
import { everyDocument } from '../../support/stored-data';
import { report } from '../moderation/helpers';
import { runMailIn, subjects } from '../notifications/helpers';
import { DAY_MS, newChat } from './helpers';

test('a reply names a message of the same chat, and no other', async () => {
  const [{ ann, ben, chat, say }, elsewhere] = await Promise.all([newChat(), newChat()]);
  const first = await say(ann, 'Tea or coffee?');
  await say(ann, 'Or neither');
  expect(await say(ben, 'Tea', { reply_to: first.id })).toMatchObject({
    reply_to: first.id,
    kind: 'text',
  });
  const foreign = await elsewhere.say(elsewhere.ann, 'Private');
  const refused = await ben.call(`POST ${chat}`, { content: 'Hm', reply_to: foreign.id });
  expect(refused.body.fields).toHaveProperty('reply_to');
  expect(await ann.ok(`GET ${chat}`)).toHaveLength(3);
});

test('each has one reaction, also when both react at once or repeat themselves', async () => {
  const { ann, ben, chat, say } = await newChat();
  const path = `PUT ${chat}/${(await say(ann, 'Hello')).id}/reaction`;
  await Promise.all([
    ann.ok(path, { emoji: '👍🏽' }),
    ben.ok(path, { emoji: '😂' }),
    ben.ok(path, { emoji: '😂' }),
  ]);
  expect((await ben.ok(path, { emoji: '❤' })).reactions).toEqual([
    { user_id: ann.id, emoji: '👍🏽' },
    { user_id: ben.id, emoji: '❤️' },
  ]);
  expect((await ann.ok(path, { emoji: null })).reactions).toEqual([
    { user_id: ben.id, emoji: '❤️' },
  ]);
  for (const emoji of ['no', '1', '😂😂', 5, undefined])
    expect((await ann.call(path, { emoji })).body.fields).toHaveProperty('emoji');
  expect((await (await onboard()).call(path, { emoji: '😂' })).status).toBe(404);
  expect(await ann.ok('GET /v1/messages')).toMatchObject([{ unread: 0 }]);
});

test('an emoji is stored in its full spelling, whichever selectors it came with', async () => {
  const { ann, ben, chat, say } = await newChat();
  const path = `PUT ${chat}/${(await say(ann, 'Hello')).id}/reaction`;
  const spellings = {
    '\u{1f3f3}\u200d\u{1f308}': '\u{1f3f3}\ufe0f\u200d\u{1f308}',
    '\u{1f441}\u200d\u{1f5e8}\ufe0f': '\u{1f441}\ufe0f\u200d\u{1f5e8}\ufe0f',
    '\u26f9\u{1f3fd}\u200d\u2640': '\u26f9\u{1f3fd}\u200d\u2640\ufe0f',
    '1\u20e3': '1\ufe0f\u20e3',
    '\u{1f44d}\ufe0f\u{1f3fd}': '\u{1f44d}\u{1f3fd}',
    '\u{1f1e9}\u{1f1ea}': '\u{1f1e9}\u{1f1ea}',
  };
  for (const [emoji, full] of Object.entries(spellings))
    expect((await ben.ok(path, { emoji })).reactions).toEqual([{ user_id: ben.id, emoji: full }]);
});

test('an unsent message leaves everything that the partner can get, and a report shows it for 30 days', async () => {
  const [{ ann, ben, chat, say }, staff] = await Promise.all([newChat(), signInAs('moderator')]);
  await ben.ok(`POST ${chat}/read`);
  const { id } = await say(ann, 'Regrettable', { client_id: 'one' });
  expect((await ben.call(`DELETE ${chat}/${id}`)).status).toBe(403);
  const [gone, again] = await Promise.all([
    ann.ok(`DELETE ${chat}/${id}`),
    ann.ok(`DELETE ${chat}/${id}`),
  ]);
  expect(gone).toMatchObject({ id, seq: 1, unsent: true });
  expect(again).toEqual(gone);
  expect(await say(ann, 'Regrettable', { client_id: 'one' })).toEqual(gone);
  expect((await ben.call(`PUT ${chat}/${id}/reaction`, { emoji: '😂' })).status).toBe(409);

  for (const path of [chat, '/v1/messages', '/v1/account/export'])
    expect(JSON.stringify(await ben.ok(`GET ${path}`))).not.toContain('Regrettable');
  const holders = async () =>
    Object.entries(await everyDocument()).flatMap(([path, data]) =>
      JSON.stringify(data).includes('Regrettable') ? path : [],
    );
  expect(await holders()).toEqual([expect.stringContaining('/unsent/')]);
  expect((await ben.ok('GET /v1/matches/notifications')).messages).toBe(0);
  await runMailIn(11);
  expect(await subjects(ben)).toEqual([]);
  expect((await ann.ok('GET /v1/account/export')).unsent_messages).toMatchObject([
    { content: 'Regrettable' },
  ]);
  expect(await findProblems()).toEqual([]);

  const flag = await report(ben, ann, { type: 'message', message_id: id });
  expect((await staff.ok(`GET /v1/admin/flags/${flag.id}`)).evidence.messages).toMatchObject([
    { content: 'Regrettable', unsent: true, reported: true },
  ]);
  await purgeUnsent(new Date(Date.now() + 29 * DAY_MS));
  expect(await holders()).toHaveLength(2);
  await purgeUnsent(new Date(Date.now() + 31 * DAY_MS));
  expect(await holders()).toEqual([expect.stringMatching(/^evidence/)]);
});

test('conversations come a page at a time, latest first', async () => {
  const { ann, matchId } = await newChat();
  const cat = await onboard();
  await cat.ok(`POST /v1/matches/${ann.id}/like`);
  const { match_id } = await ann.ok(`POST /v1/matches/${cat.id}/like`);
  expect(await ann.ok('GET /v1/messages?limit=1')).toMatchObject([{ match_id }]);
  expect(await ann.ok(`GET /v1/messages?limit=1&before=${match_id}`)).toMatchObject([
    { match_id: matchId },
  ]);
  expect(await ann.ok(`GET /v1/messages?limit=1&before=${matchId}`)).toEqual([]);
});

test('a closing line is one of the ready ones, and waits until it is put away or its writer is blocked', async () => {
  const [first, second] = await Promise.all([newChat(), newChat()]);
  const unmatch = ({ ann, ben }, closing_line) =>
    ann.call(`POST /v1/matches/${ben.id}/unmatch`, { closing_line });
  expect((await unmatch(first, 'You bore me')).body.fields).toHaveProperty('closing_line');
  for (const pair of [first, first, second]) await unmatch(pair, 'no-spark');
  expect(await first.ben.ok('GET /v1/matches/farewells')).toMatchObject([
    {
      match_id: first.matchId,
      display_name: 'Ann',
      line: expect.stringContaining('I wish you well'),
    },
  ]);
  await first.ann.ok(`DELETE /v1/matches/farewells/${first.matchId}`);
  expect(await first.ben.ok('GET /v1/matches/farewells')).toHaveLength(1);
  await first.ben.ok(`DELETE /v1/matches/farewells/${first.matchId}`);
  await second.ben.ok(`POST /v1/blocks/${second.ann.id}`);
  for (const member of [first.ann, first.ben, second.ben])
    expect(await member.ok('GET /v1/matches/farewells')).toEqual([]);
});
