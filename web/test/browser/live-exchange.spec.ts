import { conversationRef } from '../../../functions/src/dating/chat/chat-store';
import { composer, log, say } from './support/chat';
import { matchedPair } from './support/members';
import { expect, signIn, test } from './support/test';

test('an answer marks its question read, as do a pause and closing the tab', async ({
  page,
  newBrowser,
}) => {
  const { ann, ben, matchId } = await matchedPair();
  const benPage = await newBrowser();
  await Promise.all([
    signIn(page, ann, `/chat/${matchId}`),
    signIn(benPage, ben, `/chat/${matchId}`),
  ]);
  const stored = async () => (await conversationRef(ann.id, matchId).get()).data();
  await expect.poll(stored).toMatchObject({ opened: true });
  // Her clock stands still until the test moves it, so a slow machine is not taken for a pause.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now + Number(sessionStorage.getItem('passed'));
  });
  let marks = 0;
  page.on('request', (request) => (marks += Number(request.url().endsWith('/read'))));
  async function hear(text: string) {
    await say(benPage, text);
    await expect(log(page).getByText(text)).toBeVisible();
    await expect(page).toHaveTitle(/^[^(]/);
  }

  await say(page, 'Tea?');
  await expect(log(page).getByText(/Read$/)).toBeVisible();
  await hear('When?');
  await composer(page).pressSequentially('At four');
  expect(await stored()).toMatchObject({ unread: 1 });
  await page.keyboard.press('Enter');
  await expect(log(benPage).getByText(/Read$/)).toBeVisible();
  expect(marks).toBe(0);

  await hear('Where?');
  await page.evaluate(() => sessionStorage.setItem('passed', '6000'));
  await expect.poll(stored).toMatchObject({ unread: 0 });
  await expect(log(benPage).getByText(/Read$/)).toBeVisible();

  await hear('Still there?');
  expect(await stored()).toMatchObject({ unread: 1, live_until: expect.anything() });
  await page.goto('about:blank');
  await expect.poll(stored).toMatchObject({ unread: 0 });
  expect(await stored()).not.toHaveProperty('live_until');
});
