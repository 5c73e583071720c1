import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { startMeter } from '../../../../scripts/bench/shared/meter';
import { relationListRef } from '../../../src/dating/matching/relations/relation-list';
import { loadProfile } from '../../../src/members/profiles/profile-store';
import { db } from '../../../src/platform/firebase';
import { quotas } from '../../../src/platform/quota';
import { bucket } from '../../../src/platform/storage';
import { DAY_MS, HOUR_MS, MEGABYTE, RATES, TYPING_MARKERS } from '../../../src/shared/limits';
import { smallPhoto, uploadForm } from '../../support/images';
import { matchedPair, onboard, signInAs } from '../../support/members';
import { ok, origin, setNow } from '../../support/server';
import { voiceNote } from '../../support/videos';
import { attachment, plan } from '../chat/helpers';
import { report, several } from '../moderation/helpers';
import { newSubscriber } from '../notifications/browser-keys';

const takeUsage = startMeter();

/** As if the member had used this much an hour ago. */
function haveUsed({ id }, name: string, amount: number) {
  const quota = { uses: [], hours: { [Math.floor(Date.now() / HOUR_MS) - 1]: amount } };
  if (name === 'decisions') return relationListRef(id).update({ quota });
  return quotas.doc(`${id}_${name}`).set(quota);
}

const refusal = ({ status, body }) => [status, body.detail];

function wav(seconds: number, rate = 192_000) {
  const file = Buffer.alloc(44 + seconds * rate * 2);
  file.write('RIFF    WAVEfmt ');
  file.write('data', 36);
  const numbers = { 4: file.length - 8, 16: 16, 20: 0x10001, 24: rate, 28: rate * 2, 32: 0x100002 };
  for (const [at, value] of Object.entries({ ...numbers, 40: file.length - 44 }))
    file.writeUInt32LE(value, Number(at));
  return file;
}

test('messages, changes, decisions and saves each stop at 1,000 a day, and go on the day after', async () => {
  const [{ ann, matchId }, cat] = await Promise.all([matchedPair(), onboard()]);
  const chat = `/v1/messages/${matchId}`;
  const uses = {
    messages: (n) => ann.call(`POST ${chat}`, { content: 'Hi', client_id: `m${n}` }),
    chatChanges: () => ann.call(`PUT ${chat}/settings`, { allow_photos: true }),
    decisions: (n) => ann.call(`POST /v1/matches/${cat.id}/like?like=${n % 2}`),
    saves: () => ann.call('PUT /v1/profiles/me', { bio: 'Hello' }),
  };
  for (const [name, use] of Object.entries(uses)) {
    await haveUsed(ann, name, 999);
    expect((await use(0)).status, name).toBe(200);
    expect(refusal(await use(1)), name).toEqual([429, expect.stringMatching(/1,000 .* a day/)]);
  }
  expect((await uses.messages(0)).status).toBe(200);
  await ok('GET /v1/auth/whoami', undefined, {
    token: ann.token,
    headers: { 'Accept-Language': 'de' },
  });
  setNow(Date.now() + DAY_MS + HOUR_MS);
  for (const use of Object.values(uses)) expect((await use(1)).status).toBe(200);
});

test('an account makes 100 likes in its first two days, and can always pass and like back', async () => {
  const [ann, ben, cat, dan] = await several(4);
  await quotas.doc(`${ann.id}_firstLikes`).set({ uses: Array(99).fill(Date.now()) });
  const like = ({ id }, query = '') => ann.call(`POST /v1/matches/${id}/like${query}`);
  await dan.ok(`POST /v1/matches/${ann.id}/like`);
  expect((await like(ben)).status).toBe(200);
  expect(refusal(await like(cat))).toEqual([429, expect.stringContaining('first two days')]);
  expect([(await like(cat, '?like=false')).status, (await like(dan)).body.matched]).toEqual([
    200,
    true,
  ]);
  setNow(Date.now() + 2 * DAY_MS);
  expect((await like(cat)).status).toBe(200);
});

test('blocks and unblocks stop at 200 a day', async () => {
  const [ann, ben] = await Promise.all([onboard(), onboard()]);
  await quotas.doc(`${ann.id}_blocks`).set({ uses: Array(199).fill(Date.now()) });
  await ann.ok(`POST /v1/blocks/${ben.id}`);
  expect(refusal(await ann.call(`DELETE /v1/blocks/${ben.id}`))).toEqual([
    429,
    expect.stringContaining('200 blocks and unblocks a day'),
  ]);
});

test('a voice note stops at 4 MB and a message at 16 KB', async () => {
  const { ann, matchId } = await matchedPair();
  const chat = `POST /v1/messages/${matchId}`;
  const send = (seconds) => ann.call(`${chat}/attachments`, attachment(wav(seconds)));
  expect(refusal(await send(12))).toEqual([413, 'The limit for a voice note is 4 MB.']);
  expect((await send(1)).status).toBe(200);
  const family = '👨‍👩‍👧‍👦';
  expect(refusal(await ann.call(chat, { content: family.repeat(700) }))).toEqual([
    400,
    'The limit for a message is 16 KB.',
  ]);
  await ann.ok(chat, { content: '😀'.repeat(2000) });
});

describe('200 MB of files a day', () => {
  test('holds for a profile and a chat together, and a refusal stores nothing', async () => {
    const { ann, matchId } = await matchedPair();
    await haveUsed(ann, 'megabytes', 199.5);
    const send = () => ann.call(`POST /v1/messages/${matchId}/attachments`, attachment(wav(1)));
    const refused = [429, expect.stringContaining('200 MB')];
    expect([(await send()).status, refusal(await send())]).toEqual([200, refused]);
    await haveUsed(ann, 'megabytes', 200);
    expect(refusal(await ann.call('POST /v1/media/upload', uploadForm(smallPhoto)))).toEqual(
      refused,
    );
    expect((await (await bucket()).getFiles({ prefix: `chats/${ann.id}/` }))[0]).toHaveLength(1);
    expect((await loadProfile(ann.id)).media).toHaveLength(1);
  });

  test('covers a report’s copies: what was reported comes first, and the report always stands', async () => {
    const [{ ann, ben, matchId }, staff] = await Promise.all([
      matchedPair(),
      signInAs('moderator'),
    ]);
    const send = () => ben.ok(`POST /v1/messages/${matchId}/attachments`, attachment(wav(1)));
    const [, { id: message_id }] = [await send(), await send()];
    async function copied(used: number) {
      await haveUsed(ann, 'megabytes', used);
      const flag = await report(ann, ben, { type: 'message', message_id, reason: `At ${used}` });
      const { evidence } = await staff.ok(`GET /v1/admin/flags/${flag.id}`);
      return evidence.messages.map((message) => message.attachment !== null);
    }
    expect([await copied(0), await copied(150), await copied(200)]).toEqual([
      [true, true],
      [false, true],
      [false, false],
    ]);
  });
});

test('a range request fetches only its range from Storage, and one file has a rate', async () => {
  const { ann, matchId } = await matchedPair();
  const sent = await ann.ok(
    `POST /v1/messages/${matchId}/attachments`,
    attachment(await voiceNote()),
  );
  const { pathname, search } = new URL(sent.attachment.url);
  const get = (range: string) =>
    fetch(origin + pathname + search, { headers: { Range: `bytes=${range}` } });
  const downloads = vi.spyOn(Object.getPrototypeOf((await bucket()).file('any')), 'download');
  setNow(Date.now());
  const reply = await get('4-4');
  expect([reply.status, (await reply.arrayBuffer()).byteLength]).toEqual([206, 1]);
  expect((await downloads.mock.results[0].value)[0]).toHaveLength(1);

  const beyond = await Promise.all(
    Array.from({ length: RATES.files.max }, async () => (await get(`${MEGABYTE}-`)).status),
  );
  expect(beyond.sort()).toEqual([...Array(RATES.files.max - 1).fill(416), 429]);
});

test('the list of dates reads no proposal that came to nothing', async () => {
  const { ann, matchId } = await matchedPair();
  async function readsAfter(proposals: number) {
    for (let made = 0; made < proposals; made++)
      await ann.ok(`POST /v1/messages/${matchId}/dates`, plan());
    takeUsage();
    await ann.ok('GET /v1/dates');
    return takeUsage().reads;
  }
  expect(await readsAfter(6)).toBe(await readsAfter(6));
});

test('a day at every limit, spent on the dearest calls, is under 30,000 writes', async () => {
  const [{ ann, ben, matchId }, cat] = await Promise.all([matchedPair(), onboard()]);
  await ben.ok('PUT /v1/push/subscription', newSubscriber().subscription);
  const chat = `/v1/messages/${matchId}`;
  // Past the first two days, whose few likes are counted once more.
  setNow(Date.now() + 2 * DAY_MS);
  const requests = vi.spyOn(db, 'request');
  /** Firestore counts deletions apart. A push is written again when it is claimed, and an entry of the journal when it is copied. */
  async function writesOf(work: () => Promise<unknown>) {
    await work();
    requests.mockClear();
    await work();
    const writes = requests.mock.calls.flatMap(([, { writes = [] }]) => writes);
    const written = writes.flatMap(({ update }) => update?.name ?? []);
    return written.length + written.filter((name) => /\/(pushQueue|journal)\//.test(name)).length;
  }
  let turn = 0;
  const words = () => `A long opening line that is different every single time, number ${++turn}`;
  const like = () => ann.ok(`POST /v1/matches/${cat.id}/like`, { comment: words() });
  const unsend = ({ id }) => ann.ok(`DELETE ${chat}/${id}`);
  const propose = () => ann.ok(`POST ${chat}/dates`, plan({ note: words() }));
  // Past the chat's first messages, and with as many as a report copies.
  for (let count = 0; count < 20; count++) await ann.ok(`POST ${chat}`, { content: 'Hi' });

  const perMessageAndChange = Math.max(
    await writesOf(() => ann.ok(`POST ${chat}`, { content: words() }).then(unsend)),
    await writesOf(propose),
  );
  const perTwoDecisions = Math.max(
    await writesOf(() => like().then(() => ann.ok(`POST /v1/matches/${cat.id}/undo`))),
    await writesOf(() => like().then(() => ann.ok(`POST /v1/matches/${cat.id}/like?like=false`))),
  );
  const perSave = await writesOf(() =>
    ann.ok('PUT /v1/profiles/me', { display_name: `Ann ${++turn}` }),
  );
  const perUpload = await writesOf(() => ann.ok('POST /v1/media/upload', uploadForm(smallPhoto)));
  const perReport = await writesOf(() => report(ann, ben, { reason: words() }));
  const perTwoBlocks = await writesOf(async () => {
    await ann.ok(`POST /v1/blocks/${cat.id}`);
    await ann.ok(`DELETE /v1/blocks/${cat.id}`);
  });
  const { daily, perStep } = TYPING_MARKERS;
  expect(readFileSync('firestore.rules', 'utf8')).toContain(
    `+ ${perStep} && next.count <= ${daily};`,
  );
  const typing = daily + daily / perStep;
  const day = [
    perMessageAndChange * Math.max(RATES.messages.daily.max, RATES.chatChanges.daily.max),
    (perTwoDecisions * RATES.decisions.daily.max) / 2,
    perSave * RATES.saves.daily.max,
    perUpload * RATES.uploads.daily.max,
    perReport * RATES.reports.max,
    (perTwoBlocks * RATES.blocks.max) / 2,
    typing,
  ];
  expect(Math.min(...day)).toBeGreaterThan(0);
  expect(day.reduce((sum, writes) => sum + writes)).toBeLessThan(30_000);
});
