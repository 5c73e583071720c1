import { expect, test } from 'vitest';
import { announceLikes } from '../../../src/delivery/notifications/announce-likes';
import { deliverQueuedPushes } from '../../../src/delivery/notifications/push/deliver-push';
import { runAndSend } from '../../support/mail';
import { onboard, signInAs } from '../../support/members';
import { mailTo, rowsAbout } from '../moderation/helpers';
import { newSubscriber } from '../notifications/browser-keys';
import { choose, MINUTE_MS, runMailIn, subjects } from '../notifications/helpers';
import { pushService } from '../notifications/stand-ins';
import { newChat } from './helpers';

const staff = await signInAs('moderator');
const reasons = async (member) =>
  (await rowsAbout(staff, 'flags', member)).map(({ reason }) => reason);

test('only the receiver is cautioned: about another app early on, and about money at any time', async () => {
  const { ann, ben, chat, say } = await newChat();
  await say(ann, 'Add me on WhatsApp');
  for (let turn = 0; turn < 10; turn++) await say(ben, `Line ${turn}`);
  await say(ann, 'Add me on WhatsApp');
  expect(await reasons(ann)).toEqual([]);
  expect((await say(ann, 'Could you lend me $300?')).caution).toBeNull();

  const cautions = async (member) =>
    (await member.ok(`GET ${chat}`)).flatMap(({ seq, caution }) =>
      caution ? [[seq, caution]] : [],
    );
  expect(await cautions(ben)).toEqual([
    [1, 'other_app'],
    [13, 'money'],
  ]);
  expect(await cautions(ann)).toEqual([]);
  expect(await reasons(ann)).toEqual(['Possible scam: a message asks for money.']);
});

test('a pitch in a bio, a prompt or a like’s comment raises one flag', async () => {
  const pitch = 'Subscribe to my OnlyFans';
  const [bio, prompt, liker] = await Promise.all([
    onboard({ bio: pitch }),
    onboard({ prompts: [{ id: 'small-joy', answer: pitch }] }),
    onboard(),
  ]);
  await bio.ok('PUT /v1/profiles/me', { bio: `${pitch}!`, height_cm: 170 });
  await liker.ok(`POST /v1/matches/${bio.id}/like`, { comment: pitch });
  for (const member of [bio, prompt, liker])
    expect(await reasons(member)).toEqual([expect.stringContaining('paid content')]);
});

test('a hidden word makes no mail and no push, and its sender cannot tell', async () => {
  const [{ ann, ben, chat, say }, service] = await Promise.all([newChat(), pushService()]);
  const device = newSubscriber();
  await ben.ok(`POST ${chat}/read`);
  await deliverQueuedPushes();
  await ben.ok('PUT /v1/push/subscription', device.subscription);
  const others = ['ano', 'caña', 'cana', 'فلوس', 'scheiße'];
  const hidden_words = ['cafe', 'Café', ' 🍆 ', ...others];
  expect((await choose(ben, { hidden_words })).hidden_words).toEqual(['Café', '🍆', ...others]);

  const hidden = await say(ann, 'CAFE later?');
  for (const text of ['أين الفُلوس', 'SCHEISSE']) await say(ann, text);
  await (await onboard()).ok(`POST /v1/matches/${ben.id}/like`, { comment: 'Hi🍆' });
  await runMailIn(11);
  await runAndSend(announceLikes, new Date(Date.now() + 11 * MINUTE_MS));
  await deliverQueuedPushes();
  expect([await mailTo(ben), service.to(device)]).toEqual([[], []]);

  const shown = await say(ann, 'Or the cafeteria, next año');
  expect(
    Object.keys(hidden)
      .filter((key) => JSON.stringify(hidden[key]) !== JSON.stringify(shown[key]))
      .sort(),
  ).toEqual(['content', 'created_at', 'id', 'revision', 'seq']);
  await deliverQueuedPushes();
  await runMailIn(22);
  expect(service.to(device)).toHaveLength(1);
  expect(await subjects(ben)).toEqual([expect.stringMatching(/\b(1|an?) unread message/)]);
});
