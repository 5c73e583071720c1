import { expect, test } from 'vitest';
import { conversationRef } from '../../../src/dating/chat/chat-store';
import { usedIndexes } from '../../support/indexes';
import { matchedPair, type Member, onboard, signInAs } from '../../support/members';
import { call, setNow } from '../../support/server';

const counters = (member: Member) => member.ok('GET /v1/matches/notifications');
const contents = (messages: { content: string }[]) => messages.map(({ content }) => content);

test('a match and its messages move the counters, and reading clears them', async () => {
  const { ann, ben, matchId } = await matchedPair();
  const chat = `/v1/messages/${matchId}`;
  expect(await counters(ben)).toEqual({ matches: 1, messages: 0, likes: 0 });
  expect(await ben.ok(`GET ${chat}/meta`)).toMatchObject({
    me_id: ben.id,
    partner_id: ann.id,
    other: { profile_id: ann.id },
  });

  const sent = await ann.ok(`POST ${chat}`, { content: '  Hello <Ben>\n👋 ' });
  expect(sent).toMatchObject({
    content: 'Hello <Ben>\n👋',
    from_user_id: ann.id,
    to_user_id: ben.id,
    read_at: null,
  });
  expect([await counters(ann), await counters(ben)]).toEqual([
    { matches: 0, messages: 0, likes: 0 },
    { matches: 1, messages: 1, likes: 0 },
  ]);
  expect(await ben.ok('GET /v1/messages')).toMatchObject([
    { matchId, unread: 1, other: { display_name: 'Ann' }, last_message: { content: sent.content } },
  ]);

  await ann.ok(`POST ${chat}/read`);
  expect((await ann.ok(`GET ${chat}`))[0].read_at).toBeNull();
  await Promise.all([ben.ok(`POST ${chat}/read`), ben.ok(`POST ${chat}/read`)]);
  expect(await counters(ben)).toEqual({ matches: 0, messages: 0, likes: 0 });
  expect((await ann.ok(`GET ${chat}`))[0].read_at).not.toBeNull();
});

test('reading up to a message leaves the later ones unread, and never goes back', async () => {
  const { ann, ben, matchId } = await matchedPair();
  const chat = `/v1/messages/${matchId}`;
  const sent = [];
  for (const content of ['one', 'two', 'three', 'four'])
    sent.push(await ann.ok(`POST ${chat}`, { content }));
  await ann.ok(`DELETE ${chat}/${sent[0].id}`);
  const readUpTo = (up_to_seq: unknown) => ben.call(`POST ${chat}/read`, { up_to_seq });

  await readUpTo(0);
  expect(await counters(ben)).toMatchObject({ matches: 0, messages: 3 });
  await Promise.all([readUpTo(2), readUpTo(2)]);
  await readUpTo(1);
  expect(await counters(ben)).toMatchObject({ messages: 2 });
  const receipts = (await ann.ok(`GET ${chat}`)).map(({ read_at }) => read_at !== null);
  expect(receipts).toEqual([true, true, false, false]);
  expect((await conversationRef(ben.id, matchId).get()).data()?.unmailed).toEqual(['message']);

  // A number beyond the end covers nothing that is sent later.
  await readUpTo(99);
  await ann.ok(`POST ${chat}`, { content: 'five' });
  expect(await counters(ben)).toMatchObject({ messages: 1 });
  expect((await readUpTo(-1)).body.fields).toHaveProperty('up_to_seq');
});

test('someone outside a match can neither read nor write it, whatever their role', async () => {
  const { ann, matchId } = await matchedPair();
  const chat = `/v1/messages/${matchId}`;
  await ann.ok(`POST ${chat}`, { content: 'Private' });
  const outsiders = [await onboard(), await onboard({}, await signInAs('superadmin'))];
  for (const request of [`GET ${chat}`, `GET ${chat}/meta`, `POST ${chat}`, `POST ${chat}/read`]) {
    const body = request.startsWith('POST') ? { content: 'Let me in' } : undefined;
    for (const outsider of outsiders) expect((await outsider.call(request, body)).status).toBe(404);
    expect((await call(request, body)).status).toBe(401);
  }
  expect(contents(await ann.ok(`GET ${chat}`))).toEqual(['Private']);
});

test('a client_id gives one message per sender, however often it is sent', async () => {
  const { ann, ben, matchId } = await matchedPair();
  const send = (member: Member, client_id?: string) =>
    member.ok(`POST /v1/messages/${matchId}`, { content: 'ok', client_id });
  const [first, repeat] = await Promise.all([send(ann, 'a/1'), send(ann, 'a/1')]);
  expect(repeat).toEqual(first);
  const others = [await send(ben, 'a/1'), await send(ann), await send(ann)];
  expect(others.map(({ seq }) => seq)).toEqual([2, 3, 4]);
  expect((await counters(ben)).messages).toBe(3);
});

test('with both writing and one reading at once, order and counters hold', async () => {
  const { ann, ben, matchId } = await matchedPair();
  const chat = `/v1/messages/${matchId}`;
  const write = async (member: Member, name: string) => {
    for (const turn of [1, 2, 3, 4]) await member.ok(`POST ${chat}`, { content: `${name}${turn}` });
  };
  await Promise.all([write(ann, 'a'), write(ben, 'b'), ben.ok(`POST ${chat}/read`)]);

  const all = await ann.ok(`GET ${chat}`);
  expect(all.map(({ seq }) => seq)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(contents(all).filter((text) => text.startsWith('a'))).toEqual(['a1', 'a2', 'a3', 'a4']);
  expect(all.map(({ created_at }) => created_at)).toEqual(
    all.map(({ created_at }) => created_at).sort(),
  );
  for (const member of [ann, ben]) {
    const unread = all.filter(({ to_user_id, read_at }) => to_user_id === member.id && !read_at);
    expect(await counters(member)).toEqual({ matches: 0, messages: unread.length, likes: 0 });
  }
});

test('60 messages a minute are allowed, a repeat uses none of them, and pages join up', async () => {
  const { ann, matchId } = await matchedPair();
  const chat = `/v1/messages/${matchId}`;
  const send = (turn: number) =>
    ann.call(`POST ${chat}`, { content: `${turn}`, client_id: `${turn}` });
  const start = Date.now();
  setNow(start);
  for (let turn = 1; turn <= 60; turn++) expect((await send(turn)).status).toBe(200);
  expect(await send(61)).toMatchObject({
    status: 429,
    body: { detail: expect.stringContaining('60 messages a minute') },
  });
  expect((await send(60)).status).toBe(200);
  setNow(start + 60_000);
  expect((await send(61)).status).toBe(200);

  const newest = await ann.ok(`GET ${chat}?limit=2`);
  expect(contents(newest)).toEqual(['60', '61']);
  expect(contents(await ann.ok(`GET ${chat}?limit=3&before=${newest[0].id}`))).toEqual([
    '57',
    '58',
    '59',
  ]);
  expect((await ann.call(`GET ${chat}?before=1`)).status).toBe(404);
  expect((await ann.call(`GET ${chat}?limit=201`)).body.fields).toHaveProperty('limit');
});

test('bad messages and bad ids are refused by name', async () => {
  const { ann, matchId } = await matchedPair();
  for (const content of [undefined, ' \n ', '\u200b', 'x'.repeat(2001), 5]) {
    expect(
      (await ann.call(`POST /v1/messages/${matchId}`, { content })).body.fields,
    ).toHaveProperty('content');
  }
  expect(
    (await ann.call(`POST /v1/messages/${matchId}`, { content: '👍🏽'.repeat(2000) })).status,
  ).toBe(200);
  for (const id of ['0', '-1', 'abc', '1.5']) {
    expect((await ann.call(`GET /v1/messages/${id}`)).body.detail).toBe('Invalid match id');
  }
});

test('the emulator reports the index that marking read needs, so the check on indexes can fail', async () => {
  const { ben, matchId } = await matchedPair();
  await ben.ok(`POST /v1/messages/${matchId}/read`);
  expect(await usedIndexes()).toContain(
    'messages (COLLECTION): to_user_id ASCENDING, seq ASCENDING',
  );
});
