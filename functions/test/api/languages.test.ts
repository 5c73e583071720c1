import { simpleParser } from 'mailparser';
import { expect, test } from 'vitest';
import { inLanguage } from '../../src/platform/language/in-language';
import { t, term } from '../../src/shared/i18n/translate';
import { mailAt } from '../support/mail';
import { matchedPair, newEmail, onboard, signIn, signInAs } from '../support/members';
import { call, ok } from '../support/server';
import { sanction } from './moderation/helpers';
import { runMailIn, say } from './notifications/helpers';

const asking = (language: string, token?: string) => ({
  token,
  headers: { 'Accept-Language': language },
});

async function latestMail(email: string) {
  return simpleParser((await mailAt(email)).at(-1)!.raw);
}
const languageOfMail = async ({ email }) =>
  /<div lang="(\w+)"/.exec((await latestMail(email)).html)[1];

test('requests at the same moment each get their own language, under the same code', async () => {
  const asked = {
    'de-CH,de;q=0.9': 'de',
    'fr, ar;q=0.8, en;q=0.5': 'ar',
    'ES-419': 'es',
    fr: 'en',
    '*': 'en',
    ';;q=x': 'en',
  };
  const replies = await Promise.all(
    Object.keys(asked).map((header) => call('GET /v1/auth/whoami', undefined, asking(header))),
  );
  expect(replies.map(({ body }) => body)).toEqual(
    Object.values(asked).map((language) => ({
      error: 'unauthenticated',
      detail: inLanguage(language, () => t('Please sign in again.')),
    })),
  );
  expect(new Set(replies.map(({ body }) => body.detail)).size).toBe(4);
});

test('reasons and field errors are translated, and stored labels are not', async () => {
  const shared = {
    dating_lat: -33.9,
    dating_lon: 18.4,
    radius_km: 5,
    smoking: 'No',
    interests_json: ['Hiking', 'a {b} \\u0041'],
  };
  const [ann] = await Promise.all([onboard(shared), onboard(shared)]);
  await ann.ok('PUT /v1/account/settings', { locale: 'de' });
  const cardIn = async (language: string) =>
    (await ok('GET /v1/matches/search', undefined, asking(language, ann.token))).items[0];
  const [german, unasked] = [await cardIn('de'), await cardIn('*')];
  expect(german).toMatchObject({
    gender: 'Woman',
    smoking: 'No',
    interests_json: unasked.interests_json,
  });
  expect(german.match_reasons.join()).toContain(inLanguage('de', () => term('Hiking')));
  expect(german.match_reasons.join()).toContain('a {b} \\u0041');
  expect(unasked.match_reasons.join()).toMatch(/hiking/i);
  expect(german.match_reasons.join()).not.toMatch(/hiking/i);

  const { body } = await call(
    'PUT /v1/profiles/me',
    { dob: '2020-01-01' },
    asking('ar', ann.token),
  );
  expect(body.fields.dob.replace('Earnest', '')).toMatch(/^\P{Script=Latin}+$/u);
});

test('a sign-in mail follows `locale`, then the member’s choice, then the browser', async () => {
  const [member, stranger] = [await signIn(), { email: newEmail() }];
  await member.ok('PUT /v1/account/settings', { locale: 'es-MX' });
  const ask = async (who, locale?: unknown) => {
    await ok('POST /v1/auth/magic-link', { email: who.email, locale }, asking('de'));
    return languageOfMail(who);
  };
  expect([
    await ask(member),
    await ask(stranger),
    await ask(stranger, 5),
    await ask(member, 'ar-EG'),
  ]).toEqual(['es', 'de', 'de', 'ar']);
  const { html, subject } = await latestMail(member.email);
  expect(html).toContain('dir="rtl"');
  expect(subject).toMatch(/\p{Script=Arabic}/u);
});

test('a sign-in link names a chosen language, and saves it once spent if asked to', async () => {
  const member = await signIn();
  const ask = async (body: object) =>
    new URL((await ok('POST /v1/auth/magic-link', { email: member.email, ...body })).debug_link);
  const saved = async () => (await member.ok('GET /v1/account/settings')).locale;
  expect((await ask({})).searchParams.get('lang')).toBeNull();

  const once = await ask({ locale: 'ar-EG' });
  expect(once.searchParams.get('lang')).toBe('ar');
  await ok(`GET /v1/auth/consume${once.search}`);
  const kept = await ask({ locale: 'de', keep_locale: true });
  expect(await saved()).toBeNull();
  await ok(`GET /v1/auth/consume${kept.search}`);
  expect(await saved()).toBe('de');
  expect((await ask({})).searchParams.get('lang')).toBe('de');
});

test('mail is in its reader’s language, not that of whoever caused it', async () => {
  const [{ ann, ben, matchId }, staff] = await Promise.all([matchedPair(), signInAs('moderator')]);
  await ok('GET /v1/auth/whoami', undefined, asking('ar', ann.token));
  await say(ben, matchId);
  await runMailIn(11);
  expect(await languageOfMail(ann)).toBe('ar');

  await ann.ok('PUT /v1/account/settings', { locale: 'es' });
  const inGerman = {
    ...staff,
    ok: (request, body) => ok(request, body, asking('de', staff.token)),
  };
  for (const member of [ann, ben]) await sanction(inGerman, member, 'warning');
  expect([await languageOfMail(ann), await languageOfMail(ben)]).toEqual(['es', 'en']);
});
