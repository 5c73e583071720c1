import { expect, test } from 'vitest';
import { askAfterDates } from '../../../src/delivery/notifications/mail/ask-after-dates';
import { runAndSend } from '../../support/mail';
import { signInAs } from '../../support/members';
import { setNow } from '../../support/server';
import { mailTo } from '../moderation/helpers';
import { acceptedDate, answer, DAY_MS, fetchFile, inDays, newChat, open, plan } from './helpers';

async function movableDate() {
  const pair = await acceptedDate();
  const { ann, chat } = pair;
  const move = (member, { id }, more = {}) =>
    member.call(
      `POST ${chat}/dates`,
      plan({ replaces: id, starts_at: inDays(9), place: 'The pier', ...more }),
    );
  const suggest = async (member, date, more = {}) => (await move(member, date, more)).body.date;
  const statuses = async () =>
    (await ann.ok(`GET ${chat}`)).flatMap(({ date }) => date?.status ?? []);
  const lastWords = async () => (await ann.ok(`GET ${chat}`)).at(-1).content;
  return { ...pair, move, suggest, statuses, lastWords };
}

const share = async (member, { id }) => (await member.ok(`POST /v1/dates/${id}/share`)).url;

async function calendarEvent({ token }, { id }) {
  const file = await fetchFile(`/v1/dates/${id}/calendar.ics`, {
    Authorization: `Bearer ${token}`,
  });
  const lines = (await file.text()).replaceAll('\r\n ', '').split('\r\n');
  return Object.fromEntries(lines.map((line) => line.split(':')));
}

test('a date stands until its move is accepted, and then both friends’ links follow it', async () => {
  const { ann, ben, date, move, suggest, statuses } = await movableDate();
  const urls = [await share(ann, date), await share(ben, date)];
  const second = await suggest(ben, date);
  expect(second).toMatchObject({ replaces: date.id, instead_of: date.starts_at });
  expect(await statuses()).toEqual(['accepted', 'proposed']);
  expect((await open(urls[0])).body).toMatchObject({ place: date.place, moved: false });
  expect((await ann.call(`POST /v1/dates/${second.id}/share`)).status).toBe(409);

  await Promise.all([1, 2].map(() => answer(ann, second, 'accept', { announce: true })));
  expect(await statuses()).toEqual(['cancelled', 'accepted']);
  const third = await suggest(ann, second, { starts_at: inDays(2), place: 'The zoo' });
  await answer(ben, third, 'accept');
  for (const url of urls) {
    expect((await open(url)).body).toMatchObject({
      place: 'The zoo',
      starts_at: third.starts_at,
      expires_at: new Date(Date.parse(third.starts_at) + 2 * DAY_MS).toISOString(),
      cancelled: false,
      moved: true,
    });
  }
  expect(await ann.ok('GET /v1/dates')).toMatchObject([{ id: third.id, share_url: urls[0] }]);
  expect(await share(ben, third)).toBe(urls[1]);

  // From tabs that still show an earlier plan.
  expect((await answer(ann, date, 'cancel')).body.error).toBe('date_moved');
  expect((await move(ann, second)).body.error).toBe('date_moved');
  await ann.ok(`DELETE /v1/dates/${second.id}/share`);
  expect((await open(urls[0])).status).toBe(404);

  await answer(ann, third, 'cancel');
  expect((await open(urls[1])).body.cancelled).toBe(true);
  await ben.ok(`DELETE /v1/dates/${third.id}/share`);
  expect((await open(urls[1])).status).toBe(404);
});

test('a moved date is one calendar event, one question and one date in the funnel', async () => {
  const admin = await signInAs('admin');
  const planned = async () =>
    (await admin.ok('GET /v1/admin/funnel')).reduce((sum, week) => sum + week.dates_planned, 0);
  const { ann, ben, date, suggest } = await movableDate();
  const [before, imported] = [await planned(), await calendarEvent(ann, date)];
  const moved = await suggest(ann, date);
  await answer(ben, moved, 'accept');
  expect(await planned()).toBe(before);

  const [old, event] = [await calendarEvent(ann, date), await calendarEvent(ann, moved)];
  expect(event).toMatchObject({ UID: imported.UID, STATUS: 'CONFIRMED', LOCATION: 'The pier' });
  expect([imported, old, event].map(({ SEQUENCE }) => SEQUENCE)).toEqual(['1', '2', '3']);

  const ask = async (days: number) => {
    setNow(inDays(days));
    await runAndSend(askAfterDates, new Date(inDays(days)));
    return (await ann.ok('GET /v1/dates')).map(({ asks_check_in }) => asks_check_in);
  };
  expect(await ask(6)).toEqual([false]);
  expect(await ask(12)).toEqual([true]);
  expect((await mailTo(ann)).filter(({ subject }) => subject === 'How did it go?')).toHaveLength(1);
});

test('a move that is declined, withdrawn or unsent leaves the date, and the chat says so', async () => {
  const { ann, ben, chat, date, suggest, statuses, lastWords } = await movableDate();
  const url = await share(ann, date);
  await answer(ben, await suggest(ann, date), 'decline', { announce: true });
  expect(await lastWords()).toBe('I’d rather keep the date as planned.');
  const { body } = await answer(ann, await suggest(ann, date), 'withdraw', { announce: true });
  expect(body.withdrawn).toBe(true);
  expect(await lastWords()).toBe('I’d rather keep the date as planned.');
  await ann.ok(`DELETE ${chat}/${(await suggest(ann, date)).id}`);
  expect(await statuses()).toEqual(['accepted', 'declined', 'cancelled']);
  expect((await open(url)).body).toMatchObject({ place: date.place, cancelled: false });

  const taken = await suggest(ann, date);
  await answer(ben, taken, 'accept');
  expect((await answer(ann, taken, 'withdraw')).status).toBe(409);
});

test('calling a date off ends its open move, and two who both call it off say so once', async () => {
  const { ann, ben, chat, date, move, suggest, statuses } = await movableDate();
  const moved = await suggest(ann, date);
  for (const member of [ann, ben])
    expect((await answer(member, date, 'cancel', { announce: true })).status).toBe(200);
  expect(await ann.ok(`GET ${chat}`)).toHaveLength(3);
  expect(await statuses()).toEqual(['cancelled', 'cancelled']);
  expect((await answer(ben, moved, 'accept')).status).toBe(409);
  expect((await move(ann, date)).status).toBe(409);
});

test('only an accepted date of this chat can be moved, and of two moves one stays open', async () => {
  const [{ ann, ben, date, move, suggest, statuses }, others] = await Promise.all([
    movableDate(),
    acceptedDate(),
  ]);
  expect((await move(ann, others.date)).status).toBe(404);
  const moves = await Promise.all([suggest(ann, date), suggest(ben, date)]);
  expect(await statuses()).toEqual(['accepted', 'declined', 'proposed']);
  for (const each of moves) expect((await move(ann, each)).status).toBe(409);
});

test('a date that has begun keeps its links and its question, whatever is accepted then', async () => {
  const { ann, ben, date, move, suggest, statuses } = await movableDate();
  const url = await share(ann, date);
  const later = await suggest(ann, date);
  setNow(date.starts_at);
  expect((await move(ben, date)).body.error).toBe('date_passed');
  expect((await answer(ben, later, 'accept')).body).toMatchObject({ replaces: null });
  expect(await statuses()).toEqual(['accepted', 'accepted']);
  expect((await open(url)).body).toMatchObject({ place: date.place, cancelled: false });
});

test('a link that is made while the date moves never shows the old plan', async () => {
  const { ann, ben, date, suggest } = await movableDate();
  const moved = await suggest(ann, date);
  const [link] = await Promise.all([
    ann.call(`POST /v1/dates/${date.id}/share`),
    answer(ben, moved, 'accept'),
  ]);
  const url = link.status === 409 ? await share(ann, moved) : link.body.url;
  expect((await open(url)).body).toMatchObject({ place: 'The pier', cancelled: false });
});

test('the answer picks one of up to three times', async () => {
  const { ann, ben, chat } = await newChat();
  const [first, second, third, fourth] = [1, 5, 6, 7].map(inDays);
  const propose = (other_times) =>
    ann.call(`POST ${chat}/dates`, plan({ starts_at: first, other_times }));
  for (const refused of [[second, third, fourth], [inDays(-1)], [inDays(91)], ['soon']])
    expect(Object.keys((await propose(refused)).body.fields)).toEqual(['other_times']);
  expect((await propose([first, second])).body.date.other_times).toEqual([second]);
  const { date: plain } = (await propose([second])).body;
  expect((await answer(ben, plain, 'accept')).body.starts_at).toBe(first);

  const { date } = (await propose([second, third])).body;
  const pick = (starts_at?: string) => answer(ben, date, 'accept', { starts_at, announce: true });
  expect((await pick(fourth)).status).toBe(400);
  setNow(inDays(2));
  expect((await pick()).body.error).toBe('date_passed');
  for (const { body } of [await pick(third), await pick(third)])
    expect(body).toMatchObject({ status: 'accepted', starts_at: third, other_times: [] });
  expect((await pick(second)).status).toBe(409);
  setNow(inDays(4));
  expect(await ann.ok('GET /v1/dates')).toMatchObject([
    { id: plain.id, asks_check_in: true },
    { starts_at: third, asks_check_in: false },
  ]);
});

test('a time with its offset is kept, whatever the server knows of the zone', async () => {
  const { ann, ben, chat } = await newChat();
  setNow('2035-01-01T12:00Z');
  for (const time_zone of ['Europe/London', 'America/Newly_Named']) {
    const starts_at = '2035-01-15T19:00-07:00';
    const { content, date } = await ann.ok(`POST ${chat}/dates`, plan({ starts_at, time_zone }));
    expect(date).toMatchObject({ starts_at: '2035-01-16T02:00:00.000Z', time_zone });
    expect(content).toContain('Mon 15 Jan 2035, 19:00 (UTC-7)');
    const [{ last_message }] = await ben.ok('GET /v1/messages');
    expect(last_message.date.starts_at).toBe(date.starts_at);
    expect((await answer(ben, date, 'accept', { starts_at: date.starts_at })).status).toBe(200);
  }
  await ann.ok(
    `DELETE ${chat}/${(await ann.ok(`POST ${chat}/dates`, plan({ starts_at: '2035-01-20T12:00' }))).id}`,
  );
  expect(JSON.stringify(await ben.ok('GET /v1/messages'))).not.toContain('Lighthouse');
});
