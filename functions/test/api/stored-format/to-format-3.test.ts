import { expect, test } from 'vitest';
import { preferencesRef } from '../../../src/members/settings/preferences';
import { toFormat3 } from '../../../src/operations/migrations/to-format-3';
import { signIn } from '../../support/members';

test('whoever had turned all mail off gets none about likes', async () => {
  const ann = await signIn();
  await preferencesRef(ann.id).set({
    mail_matches: false,
    mail_messages: false,
    push_matches: false,
  });
  await toFormat3();
  expect(await ann.ok('GET /v1/account/settings')).toMatchObject({
    mail_likes: false,
    push_likes: true,
  });
});
