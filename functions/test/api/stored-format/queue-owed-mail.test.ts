import { Timestamp } from 'firebase-admin/firestore';
import { expect, test } from 'vitest';
import { queueOwedMail } from '../../../src/operations/migrations/queue-owed-mail';
import { db } from '../../../src/platform/firebase';
import { sha256 } from '../../../src/platform/ids';
import { community } from '../../../src/shared/community';
import { DAY_MS } from '../../../src/shared/limits';
import { newEmail, signIn, signInAs } from '../../support/members';
import { everyDocument } from '../../support/stored-data';
import { mailTo } from '../moderation/helpers';

test('whatever waited behind a marker of format 3 is sent once, and the markers go', async () => {
  const [admitted, reporter, moved] = await Promise.all([signIn(), signIn(), signIn()]);
  const staff = await signInAs('moderator');
  const [old, sender, answered, told] = Array.from({ length: 4 }, newEmail);
  const complaint = { language: 'en', answer: null, untold: true };
  const stored = {
    [`welcomes/${admitted.id}`]: { at: Timestamp.now() },
    'flags/1': { reporter_id: reporter.id, outcome: 'banned', untold: true },
    'flags/2': { reporter_id: 404, outcome: 'banned', untold: true },
    'complaints/1': { ...complaint, id: 1, email: sender },
    'complaints/2': { ...complaint, id: 2, email: answered, answer: 'Removed.' },
    'complaints/3': { ...complaint, id: 3, email: told, untold: false },
    [`addressLinks/${sha256('token')}`]: {
      ...{ kind: 'undo', member_id: moved.id, from: moved.email, to: old },
      ...{ expires_at: Timestamp.fromMillis(Date.now() + DAY_MS), unmailed_token: 'token' },
    },
    'meta/danger': { waiting: true },
    'meta/complaints': { waiting: true, sent_at: Timestamp.fromMillis(Date.now() - DAY_MS) },
  };
  for (const [path, data] of Object.entries(stored)) await db.doc(path).set(data);

  await queueOwedMail();
  await queueOwedMail();
  expect((await db.collection('mailQueue').get()).size).toBe(7);
  const readers = [admitted, reporter, staff, community.operator];
  const subjects = [];
  for (const email of [...readers.map(({ email }) => email), old, sender, answered, told])
    subjects.push((await mailTo({ email })).map(({ subject }) => subject));
  expect(subjects).toEqual([
    ['Your wait for Earnest is over'],
    ['We have reviewed your report'],
    ['An urgent report is waiting'],
    ['A complaint is waiting'],
    ['Your email address on Earnest has changed'],
    ['Earnest has received your complaint'],
    ['Earnest has answered your complaint'],
    [],
  ]);
  expect(JSON.stringify(await everyDocument())).not.toMatch(
    /welcomes|untold|unmailed_token|"waiting":true/,
  );
});
