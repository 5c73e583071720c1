import { randomBytes, randomUUID } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { runJobs } from '../../../src/jobs';
import { outbox } from '../../../src/platform/mail/send-mail';
import { complaintRef, complaints } from '../../../src/safety/complaints/complaint-store';
import { remindOfDeadlines } from '../../../src/safety/complaints/deadline-reminder';
import { community } from '../../../src/shared/community';
import { DAY_MS, HOUR_MS, RATES } from '../../../src/shared/limits';
import { auditLog } from '../../../src/staff/audit/audit-log';
import { fillHour } from '../../support/flood';
import { newEmail, signInAs } from '../../support/members';
import { call, setNow } from '../../support/server';
import { mailServer } from '../notifications/stand-ins';
import { mailTo } from './helpers';

const staff = await signInAs('moderator');
const newIp = () =>
  `2001:db8:${randomBytes(2).toString('hex')}:${randomBytes(2).toString('hex')}::1`;

const notice = (fields = {}) => ({
  kind: 'likeness',
  location: `Lighthouse ${randomUUID()}`,
  explanation: 'Lighthouse: that is my face.',
  name: 'Lighthouse Keeper',
  email: newEmail(),
  good_faith: true,
  ...fields,
});

const send = (body: object, headers = {}) =>
  call('POST /v1/complaints', body, { headers: { 'X-Forwarded-For': newIp(), ...headers } });

async function sent(fields = {}, headers = {}) {
  const body = notice(fields);
  const reply = await send(body, headers);
  expect(reply.status).toBe(200);
  return { ...body, id: reply.body.id as number };
}

const close = ({ id }: { id: number }, answer: string) =>
  staff.call(`POST /v1/admin/complaints/${id}`, { answer });
const listed = async (query = '') =>
  (await staff.ok(`GET /v1/admin/complaints?${query}`)).map(({ id }) => id);
const stored = async () => (await complaints.count().get()).data().count;

test('the operator is alerted at most once in 15 minutes, and no mail holds the sender’s words', async () => {
  const start = Date.now();
  const [first] = await Promise.all([sent(), sent()]);
  const [receipt, ...more] = await mailTo(first);
  expect([receipt.subject, more]).toEqual(['Earnest has received your complaint', []]);
  expect(receipt.text).toContain(String(first.id));
  expect(await mailTo(community.operator)).toMatchObject([{ subject: 'A complaint is waiting' }]);
  expect(await mailTo(staff)).toEqual([]);

  await sent();
  setNow(start + 20 * 60_000);
  await runJobs();
  await runJobs();
  expect(await mailTo(community.operator)).toHaveLength(2);
  for (const mail of (await outbox.get()).docs) expect(mail.data().text).not.toMatch(/Lighthouse/);
});

test('one refusal names every bad field, and stores nothing', async () => {
  const before = await stored();
  const { status, body } = await send({ kind: '', location: ' ', name: '', good_faith: false });
  expect([status, Object.keys(body.fields).sort()]).toEqual([
    400,
    ['email', 'explanation', 'good_faith', 'kind', 'location', 'name'],
  ]);
  for (const bad of [
    { email: 'a@example.com, b@example.com' },
    { kind: 'child', email: 'nobody' },
    { explanation: 'x'.repeat(4001) },
    { good_faith: undefined },
  ]) {
    const { fields } = (await send(notice(bad))).body;
    expect(Object.keys(fields)).toEqual([Object.keys(bad).at(-1)]);
  }
  expect(await stored()).toBe(before);
});

test('a notice about a child needs no sender, calls the staff, and heads the list', async () => {
  const child = await sent({ kind: 'child', name: '', email: '' });
  expect(await mailTo(staff)).toMatchObject([{ subject: 'An urgent report is waiting' }]);
  const all = await listed();
  expect(all[0]).toBe(child.id);
  expect(await listed(`limit=2&after=${child.id}`)).toEqual(all.slice(1, 3));
  expect(await staff.ok(`GET /v1/admin/complaints/${child.id}`)).toMatchObject({
    name: null,
    email: null,
  });
  expect((await close(child, 'Banned.')).body.changed).toBe(true);
});

test('a repeat is kept and acknowledged once while it is open, and is new after that', async () => {
  const body = notice();
  const replies = await Promise.all([send(body), send(body)]);
  expect(replies[0].body).toEqual(replies[1].body);
  expect(await mailTo(body)).toHaveLength(1);
  await close(replies[0].body, 'Removed.');
  expect((await send(body)).body.id).not.toBe(replies[0].body.id);
});

test('reading and closing are logged, the answer is mailed once, and the notice expires in a year', async () => {
  const start = Date.now();
  setNow(start);
  const complaint = await sent();
  const { id, name, email, explanation } = complaint;
  const view = () => staff.call(`GET /v1/admin/complaints/${id}`);
  expect((await view()).body).toMatchObject({ name, email, explanation, answer: null });

  expect((await close(complaint, ' ')).status).toBe(400);
  expect((await close(complaint, 'We removed it.')).body.changed).toBe(true);
  expect((await close(complaint, 'We removed it.')).body.changed).toBe(false);
  expect((await close(complaint, 'It stays.')).status).toBe(409);
  const [, answer, ...more] = await mailTo(complaint);
  expect(more).toEqual([]);
  expect(answer.text).toContain('We removed it.');
  expect(answer.text).toContain(community.operator.email);
  expect(answer.text).not.toContain('Lighthouse');

  const { docs } = await auditLog.get();
  const entries = docs
    .map((entry) => entry.data())
    .filter(({ detail }) => detail === `Notice ${id}`);
  expect(entries.map(({ action, actor_id }) => [action, actor_id]).sort()).toEqual([
    ['complaint_closed', staff.id],
    ['complaint_viewed', staff.id],
  ]);
  expect(await listed()).not.toContain(id);
  expect(await listed('status=closed')).toContain(id);

  const end = start + 365 * DAY_MS;
  expect((await complaintRef(id).get()).data()?.expires_at?.toMillis()).toBe(end);
  setNow(end);
  expect([(await view()).status, await listed('status=closed')]).toEqual([404, []]);
});

test('both mails are in the sender’s language, whatever that of the staff', async () => {
  const complaint = await sent({}, { 'Accept-Language': 'de' });
  await close(complaint, 'Entfernt.');
  const mails = await mailTo(complaint);
  expect(mails.map(({ raw }) => /lang=(?:3D)?"(\w+)"/.exec(raw)?.[1])).toEqual(['de', 'de']);
});

test('a mail outage refuses nothing, and the job sends what it held up', async () => {
  const answered = await sent();
  await mailServer('hangs up at once');
  const received = await sent();
  expect((await close(answered, 'We removed it.')).status).toBe(200);
  vi.unstubAllEnvs();
  await runJobs();
  await runJobs();
  expect([(await mailTo(received)).length, (await mailTo(answered)).length]).toEqual([1, 2]);
});

test('a mailbox, a network address and the site each have a limit', async () => {
  const email = newEmail();
  const tagged = (tag: number) => ({ email: email.replace('@', `+${tag}@`) });
  for (let count = 0; count < RATES.complaintsPerAddress.max; count++) await sent(tagged(count));
  const from = { 'X-Forwarded-For': newIp() };
  for (let count = 0; count < RATES.complaintsPerIp.max; count++) await sent({}, from);

  const before = await stored();
  const refusals = [await send(notice({ email })), await send(notice(), from)];
  await fillHour('notices', RATES.complaintsOverall.max);
  refusals.push(await send(notice()));
  expect(refusals.map(({ status, body }) => [status, body.detail])).toEqual(
    ['from the same inbox', 'from the same network', 'for the site'].map((limit) => [
      429,
      expect.stringContaining(limit),
    ]),
  );
  expect([await stored(), await mailTo({ email })]).toEqual([before, []]);
  await sent({ kind: 'child' });

  setNow(Date.now() + DAY_MS);
  await sent({ email }, from);
});

test('an intimate image is urgent and has 48 hours, and staff are reminded once if it stays open', async () => {
  const start = Date.now() + 800 * DAY_MS;
  setNow(start);
  const ordinary = await sent();
  const [image, answered] = [await sent({ kind: 'intimate' }), await sent({ kind: 'intimate' })];
  const rows = await staff.ok('GET /v1/admin/complaints?limit=200');
  expect(rows.filter(({ id }) => id === image.id || id === ordinary.id)).toMatchObject([
    { id: image.id, due_at: new Date(start + 48 * HOUR_MS).toISOString() },
    { id: ordinary.id, due_at: null },
  ]);
  expect((await mailTo(staff)).at(-1)?.text).toContain('48 hours');
  await close(answered, 'Removed');
  expect((await complaintRef(answered.id).get()).data()?.remind_at).toBeNull();

  const reminders: number[] = [];
  for (const hours of [23, 25, 26]) {
    setNow(start + hours * HOUR_MS);
    await remindOfDeadlines(new Date(start + hours * HOUR_MS));
    reminders.push(
      (await mailTo(staff)).filter(({ subject }) => subject.includes('still open')).length,
    );
  }
  expect(reminders).toEqual([0, 1, 1]);
});
