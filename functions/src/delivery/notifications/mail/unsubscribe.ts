import { createHmac, timingSafeEqual } from 'node:crypto';
import { Router } from 'express';
import { watchRef } from '../../../dating/matching/feed/watches';
import { accountRef } from '../../../members/auth/accounts';
import { preferencesRef } from '../../../members/settings/preferences';
import { invalid } from '../../../platform/errors';
import { readAll } from '../../../platform/firebase';
import { mailFor } from '../../../platform/mail/mail-queue';
import { settings } from '../../../platform/settings';
import { transact } from '../../../platform/transact';
import { t } from '../../../shared/i18n/translate';
import { keysOf } from '../../../shared/records';

const PATH = '/v1/mail/unsubscribe';

/** It never expires, because old mail must keep working, and it can only turn mail off. */
function tokenFor(memberId: number): string {
  const signature = createHmac('sha256', settings.hashKey).update(`unsubscribe/${memberId}`);
  return `${memberId}.${signature.digest('base64url')}`;
}

export const unsubscribeUrl = (memberId: number) =>
  `${settings.siteUrl}${PATH}?token=${tokenFor(memberId)}`;

function requireOwner(token: string): number {
  const memberId = Number(token.split('.')[0]);
  const [given, expected] = [Buffer.from(token), Buffer.from(tokenFor(memberId))];
  if (given.length === expected.length && timingSafeEqual(given, expected)) return memberId;
  throw invalid({ token: t('This link is not valid. You can turn emails off in Settings.') });
}

export async function unsubscribe(token: string): Promise<void> {
  const memberId = requireOwner(token);
  await transact(async (transaction) => {
    const [account, stored, watch] = await readAll(transaction, [
      accountRef(memberId),
      preferencesRef(memberId),
      watchRef(memberId),
    ]);
    // An old mail must not bring back a document of an erased account.
    if (!account) return;
    const wished = await transaction.get(mailFor(memberId).where('kind', '==', 'someone_new'));
    const off = { mail_likes: false, mail_matches: false, mail_messages: false };
    // A repeat writes nothing, since this call needs no sign-in and has no stored limit.
    if (keysOf(off).some((name) => stored?.[name] !== false))
      transaction.set(preferencesRef(memberId), off, { merge: true });
    if (watch) transaction.delete(watchRef(memberId));
    for (const { ref } of wished.docs) transaction.delete(ref);
  });
}

/** Mail scanners follow links, so a GET only leads to a page with a button. */
export const unsubscribeLink = Router().get(PATH, ({ query: { token } }, response) => {
  const fragment = typeof token === 'string' ? encodeURIComponent(token) : '';
  response.set('Cache-Control', 'no-store');
  response.redirect(303, `${settings.siteUrl}/unsubscribe.html#${fragment}`);
});
