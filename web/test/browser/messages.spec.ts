import { conversationRef } from '../../../functions/src/dating/chat/chat-store';
import { quarters } from '../../../functions/test/support/images';
import { button, composer, log, say } from './support/chat';
import { like, matchedPair, neighbours, newStaff } from './support/members';
import { expect, expectAccessible, PHONE, signIn, test } from './support/test';

test('replying, reacting and unsending are live, by touch and by keyboard, and survive lost replies', async ({
  page,
  newBrowser,
}) => {
  const { ann, ben, matchId } = await matchedPair();
  const phone = await newBrowser(PHONE);
  await ben.api(`POST /v1/messages/${matchId}`, { content: 'Tea or coffee?' });
  await Promise.all([
    signIn(phone, ann, `/chat/${matchId}`),
    signIn(page, ben, `/chat/${matchId}`),
  ]);
  const loseReply = (on, url) =>
    on.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });

  await loseReply(phone, '**/reaction');
  await log(phone).getByText('Tea or coffee?').tap();
  await expectAccessible(phone);
  await button(phone, '❤️').tap();
  await expect(log(page)).toContainText('They reacted ❤️');
  await log(phone).getByText('Tea or coffee?').tap();
  await button(phone, 'Reply').tap();
  await expect(composer(phone)).toBeFocused();
  await composer(phone).fill('Tea, always');
  await expectAccessible(phone);
  await loseReply(phone, `**/v1/messages/${matchId}`);
  await button(phone, 'Send').tap();
  await expect(log(page).getByRole('blockquote')).toHaveText('You: Tea or coffee?');
  await expect(log(phone).locator('p')).toHaveText(['Tea or coffee?', 'Tea, always']);

  await phone.context().setOffline(true);
  await loseReply(page, new RegExp(`/v1/messages/${matchId}/\\d+$`));
  await button(page, 'Message options').first().press('Enter');
  await button(page, 'Unsend').press('Enter');
  await button(page, 'Unsend').press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  await button(page, 'Unsend').press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await say(page, 'Tea it is');
  await expect(log(page).getByText(/ · Sent$/)).toBeVisible();
  await phone.context().setOffline(false);
  await expect(log(phone).locator('p')).toHaveText(['Tea, always', 'Tea it is']);
  await expect(log(phone).getByRole('blockquote')).toHaveText('Message unsent');
  await expect(log(phone)).not.toContainText(/coffee|❤️/);
});

test('a photo needs consent and comes blurred, a voice note is recorded and played, and staff get both', async ({
  page,
  newBrowser,
}) => {
  const [{ ann, ben, matchId }, moderator] = await Promise.all([
    matchedPair(),
    newStaff('moderator'),
  ]);
  const phone = await newBrowser({ ...PHONE, permissions: ['microphone'] });
  await Promise.all([
    signIn(phone, ann, `/chat/${matchId}`),
    signIn(page, ben, `/chat/${matchId}`),
  ]);
  const fetched: string[] = [];
  page.on(
    'request',
    (request) => request.url().includes('/v1/attachments/') && fetched.push(request.url()),
  );

  await button(phone, 'Date or photo').tap();
  await expect(button(phone, 'Send a photo')).toBeDisabled();
  await button(page, 'Date or photo').click();
  await page.getByRole('switch', { name: 'Let them send me photos' }).check();
  await page.keyboard.press('Escape');
  const [chooser] = await Promise.all([
    phone.waitForEvent('filechooser'),
    button(phone, 'Send a photo').tap(),
  ]);
  await chooser.setFiles({
    name: 'view.jpg',
    mimeType: 'image/jpeg',
    buffer: await quarters(600, 400).jpeg().toBuffer(),
  });
  await phone.getByRole('dialog').getByRole('button', { name: 'Send' }).tap();
  await expect(button(page, 'Show photo')).toBeVisible();

  await button(phone, 'Record a voice note').tap();
  await expect(phone.getByRole('timer')).toHaveText(/0:0[2-9]|0:[1-5]/);
  await expectAccessible(phone);
  await button(phone, 'Stop and listen').tap();
  await expect(button(phone, 'Play')).toBeVisible();
  await button(phone, 'Send the voice note').tap();
  await expect(log(page).getByRole('group', { name: 'Voice note' })).toBeVisible();
  await expectAccessible(page);
  expect(fetched).toEqual([]);
  const [, { attachment }] = await ben.api(`GET /v1/messages/${matchId}`);
  expect([attachment.waveform.length, Math.max(...attachment.waveform) > 0]).toEqual([40, true]);
  await button(page, 'Play').click();
  await expect(page.getByRole('slider', { name: 'Position' })).not.toHaveValue('0');
  await button(page, 'Show photo').click();
  await expect(log(page).getByRole('img', { name: 'Photo' })).toHaveJSProperty('naturalWidth', 600);

  await button(page, 'Message options').first().click();
  await button(page, 'Report this message').click();
  await page.getByLabel('Unwanted sexual content').check();
  await button(page, 'Send report').click();
  await button(page, 'Done').click();
  const [{ id }] = await ben.api('GET /v1/reports');
  const staff = await newBrowser();
  await signIn(staff, moderator, `/moderation?flag=${id}`);
  const excerpt = staff.getByRole('list', { name: 'Chat excerpt' });
  await excerpt.getByRole('button', { name: 'Show photo' }).click();
  await excerpt.getByRole('button', { name: 'Show voice note' }).click();
  await expect(excerpt.getByRole('img', { name: 'The reported photo' })).toHaveJSProperty(
    'naturalWidth',
    600,
  );
  await expect(excerpt.locator('audio')).toHaveJSProperty('readyState', 4);
  await expectAccessible(staff);
});

test('a request for money gets a caution, a hidden word is folded, and an insult is asked about once', async ({
  newBrowser,
}) => {
  const { ann, ben, matchId } = await matchedPair();
  const page = await newBrowser(PHONE);
  await signIn(page, ann, '/settings');
  await page.getByLabel('Words, phrases or emoji to hide').fill('Ugly, feet');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Remove feet')).toBeVisible();
  for (const content of ['Could you lend me $300?', 'Show me your FEET'])
    await ben.api(`POST /v1/messages/${matchId}`, { content });

  await page.getByRole('link', { name: /^Matches/ }).tap();
  await page.getByRole('link', { name: /Ben.*Contains a hidden word/ }).tap();
  const caution = log(page).getByRole('note');
  await expect(caution).toContainText('Never send money');
  await expect(log(page)).not.toContainText('FEET');
  await expectAccessible(page);
  await button(page, 'Contains a hidden word. Show').tap();
  await expect(log(page)).toContainText('FEET');

  await say(page, 'You bastard');
  await button(page, 'Edit it').tap();
  await expect(composer(page)).toHaveValue('You bastard');
  expect(await ben.api(`GET /v1/messages/${matchId}`)).toHaveLength(2);
  await button(page, 'Send').tap();
  await expect.poll(() => ben.api(`GET /v1/messages/${matchId}`)).toHaveLength(3);

  await caution.getByRole('button', { name: 'Block' }).tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Block' }).tap();
  await expect(page.getByRole('heading', { name: 'This chat is not available.' })).toBeVisible();
});

test('the inbox marks turns, folds quiet chats, finds a name, and shows a closing line', async ({
  page,
  newBrowser,
}) => {
  const [ann, ben, zoe, dan] = await neighbours(['Ann', 'Ben', 'Zoë', 'Dan']);
  const match = async (other) => (await like(other, ann).then(() => like(ann, other))).match_id;
  const [chat, quiet] = [await match(ben), await match(zoe)];
  await ben.api(`POST /v1/messages/${chat}`, { content: 'And you?' });
  await ann.api(`POST /v1/messages/${chat}/read`);
  await conversationRef(ann.id, quiet).update({
    updated_at: new Date(Date.now() - 15 * 86_400_000),
  });
  const phone = await newBrowser(PHONE);
  await Promise.all([signIn(phone, ann, '/messages'), signIn(page, ben, `/chat/${chat}`)]);
  const row = (name: RegExp) => phone.getByRole('link', { name });
  await expect(row(/^Ben.*Your turn/)).toBeVisible();
  await expect(row(/^Zoë/)).toBeHidden();

  const reads: string[] = [];
  phone.on(
    'request',
    (request) =>
      request.url().includes('/v1/messages') && reads.push(new URL(request.url()).pathname),
  );
  const newest = await match(dan);
  await expect(row(/^Dan/)).toBeVisible();
  expect(reads).toEqual([`/v1/messages/${newest}/meta`]);
  await phone.getByText('Quiet for two weeks (1)').tap();
  await expect(row(/^Zoë/)).toBeVisible();
  // A date in another year is the longest that a row has to fit.
  await conversationRef(ann.id, quiet).update({ updated_at: new Date('2025-11-24T12:00Z') });
  await expect(row(/^Zoë.*Nov 24, 2025/)).toBeVisible();
  await expectAccessible(phone);
  await phone.getByRole('searchbox').fill(' zoe');
  await expect(phone.getByRole('list', { name: 'Conversations' }).getByRole('listitem')).toHaveText(
    [/Zoë/],
  );
  await phone.getByRole('searchbox').clear();

  await button(page, 'Safety options').click();
  await button(page, 'Unmatch').click();
  await page.getByLabel(/^I’ve met someone/).check();
  await expectAccessible(page);
  await button(page, 'Send and unmatch').click();
  await expect(phone.getByText(/Ben said goodbye.*I’ve met someone/)).toBeVisible();
  await expectAccessible(phone);
  await button(phone, 'Hide this message').tap();
  await expect(phone.getByText('said goodbye')).toHaveCount(0);
});
