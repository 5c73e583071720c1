import { Timestamp } from 'firebase-admin/firestore';
import { vi } from 'vitest';
import { introduceWeekly } from '../../../src/dating/introductions/weekly-run';
import { runJobs } from '../../../src/jobs';
import { db } from '../../../src/platform/firebase';
import { queueFraudTask } from '../../../src/platform/fraud-tasks';
import { community } from '../../../src/shared/community';
import { addPasskey, signInWith } from '../../support/authenticator';
import { interruptedErasure } from '../../support/erasure';
import { eventBody, inHours } from '../../support/events';
import { smallPhoto, texturedPhoto, uploadForm } from '../../support/images';
import { type Member, newEmail, onboard, signIn, signInAs } from '../../support/members';
import { ok as request, setNow } from '../../support/server';
import { clip, voiceNote } from '../../support/videos';
import { attachment, inDays, plan } from '../chat/helpers';
import { decideCase, impersonate, mailTo, report, sanction } from '../moderation/helpers';
import { newSubscriber } from '../notifications/browser-keys';

const ANSWERS = {
  ...{
    bio: 'An invented member. 👩🏽‍🚀 محمد',
    height_cm: 170,
    smoking: 'No',
    personality_planning: 80,
  },
  ...{ interests_json: ['Sailing', 'Jazz'], love_languages_json: ['Time'], politics_economic: 2 },
  ...{ age_min: 25, age_max: 60, radius_km: 100, genders: ['Woman', 'Man'], same_intent: true },
  ...{ work: 'Cartographer', pronouns: 'they/them', languages: ['en', 'pt-BR'] },
  ...{ gender_words: 'Genderfluid', orientation: 'Queer' },
  prompts: [{ id: 'small-joy', answer: 'The first plums.' }],
  lifestyle_filters_json: { smoking: { value: 'No', importance: 'dealbreaker' } },
};

const NOTE = { comment: 'Which kind?', prompt_id: 'small-joy' };

async function match(a: Member, b: Member, note?: object): Promise<number> {
  await a.ok(`POST /v1/matches/${b.id}/like`, note);
  return (await b.ok(`POST /v1/matches/${a.id}/like`)).match_id;
}

async function sendSelfie(member: Member) {
  await member.ok('POST /v1/verification/pose');
  await member.ok('POST /v1/verification/selfie', uploadForm(smallPhoto));
}

/** With a photo, a reply and a reaction on the way. The date has begun when the sample is taken. */
async function planDates(a: Member, b: Member, chat: string) {
  await a.ok(`PUT ${chat}/settings`, { allow_photos: true });
  const photo = await b.ok(`POST ${chat}/attachments`, attachment(smallPhoto));
  await a.ok(`PUT ${chat}/${photo.id}/reaction`, { emoji: '❤️' });
  await a.ok(
    `POST ${chat}/attachments`,
    attachment(await voiceNote(), { reply_to: `${photo.id}`, waveform: '[9,90]' }),
  );
  const first = await b.ok(`POST ${chat}/dates`, plan());
  await a.ok(`POST /v1/dates/${first.id}/answer`, { answer: 'accept' });
  await b.ok(`POST /v1/dates/${first.id}/share`);
  // The next proposal withdraws this one.
  await a.ok(`POST ${chat}/dates`, plan({ replaces: first.id, other_times: [inDays(4)] }));
  const { id } = await a.ok(
    `POST ${chat}/dates`,
    plan({ starts_at: inDays(0.005), note: 'By the door', replaces: first.id }),
  );
  await b.ok(`POST /v1/dates/${id}/answer`, { answer: 'accept' });
  return id as number;
}

/** The daily limit keeps some of the email waiting, and the job is stopped before its first group. */
async function announceAndIntroduce(staff: Member, [ann, ben]: Member[], now: Date) {
  vi.stubEnv('BULK_MAIL_PER_DAY', '1');
  const words = { title: 'An invented title', body: 'An invented announcement' };
  const mistake = await staff.ok('POST /v1/admin/announcements', words);
  await staff.ok(`DELETE /v1/admin/announcements/${mistake.id}`);
  const { id } = await staff.ok('POST /v1/admin/announcements', words);
  await ann.ok(`POST /v1/announcements/${id}/dismiss`);

  const optIn = (member: Member) => member.ok('PUT /v1/account/settings', { introductions: true });
  for (const name of ['Max', 'Ned'])
    await optIn(await onboard({ display_name: `${name} (invented)` }));
  await staff.ok('POST /v1/admin/introductions');
  await Promise.all([ann, ben].map(optIn));
  await db.doc('meta/introductions').delete();
  await introduceWeekly(now, () => false);
}

/** Uses the product until every collection holds something. Returns the time, and who may ask what. */
export async function buildCommunity() {
  const staff = await signInAs('superadmin');
  const names = ['Ann', 'Ben', 'Cat', 'Dan', 'Eve', 'Fay', 'Gus'];
  const [ann, ben, cat, dan, eve, fay, gus] = await Promise.all(
    names.map((name) => onboard({ ...ANSWERS, display_name: `${name} (invented)` })),
  );
  const day = (ahead: number) =>
    new Date(Date.now() + ahead * 86_400_000).toISOString().slice(0, 10);

  await ann.ok('POST /v1/media/upload', uploadForm(await clip()));
  const [toCrop] = await ben.ok('GET /v1/media/me');
  await ben.ok(`PUT /v1/media/${toCrop.id}/crop`, { x: 0.25, y: 0, width: 0.5, height: 1 });
  const [photo] = await eve.ok('GET /v1/media/me');
  await eve.ok(`PUT /v1/media/${photo.id}`, { caption: 'Four colours' });
  await ann.ok('PUT /v1/account/settings', { distance_unit: 'mi', hidden_words: ['prunes'] });
  await ben.ok('PUT /v1/push/subscription', newSubscriber().subscription);
  await cat.ok('PUT /v1/profiles/me/trip', {
    kind: 'visit',
    lat: 51.4,
    lon: -0.2,
    from: day(0),
    until: day(9),
  });
  await sendSelfie(ann);
  await staff.ok(`POST /v1/admin/verifications/${ann.id}`, { action: 'approve' });
  await sendSelfie(ben);

  const [chat, ended] = [await match(ann, ben, NOTE), await match(ann, dan)];
  await ben.ok(`POST /v1/messages/${chat}`, {
    content: 'Hello there, how has your week been going so far?',
    client_id: 'first',
  });
  await ann.ok(`POST /v1/messages/${chat}/read`);
  await db
    .doc(`matches/${chat}/typing/${ann.id}`)
    .set({ at: Timestamp.now(), to: `${ben.id}`, left: 9 });
  const counted = { count: 10, since: Timestamp.now(), at: Timestamp.now(), match_id: `${chat}` };
  await db.doc(`typingCounts/${ann.id}`).set(counted);
  await ann.ok(`POST /v1/messages/${chat}`, { content: 'Very well', live: true });
  await ann.ok(`POST /v1/messages/${chat}/verification-request`);
  await ann.ok(`POST /v1/messages/${ended}`, { content: 'Hello' });
  const dateId = await planDates(ann, ben, `/v1/messages/${chat}`);
  await dan.ok(`POST /v1/messages/${ended}`, { content: 'Something rude' });
  const { id: unsent } = await dan.ok(
    `POST /v1/messages/${ended}/attachments`,
    attachment(await voiceNote()),
  );
  await dan.ok(`DELETE /v1/messages/${ended}/${unsent}`);
  const parted = await match(ben, cat);
  const stranded = await ben.ok(`POST /v1/messages/${parted}/dates`, plan());
  await cat.ok(`POST /v1/dates/${stranded.id}/answer`, { answer: 'accept' });
  await cat.ok(`POST /v1/dates/${stranded.id}/share`);
  await cat.ok(`POST /v1/matches/${ben.id}/unmatch`, { closing_line: 'no-spark' });
  await cat.ok(`POST /v1/dates/${stranded.id}/answer`, { answer: 'cancel' });
  await cat.ok(`POST /v1/dates/${stranded.id}/hide`);
  await cat.ok(`POST /v1/matches/${ann.id}/like`);
  await ann.ok(`POST /v1/matches/${eve.id}/like?like=false`);
  await eve.ok(`POST /v1/matches/${ben.id}/like`, { comment: 'Second thoughts' });
  await ben.ok('GET /v1/matches/liked');
  await eve.ok(`POST /v1/matches/${ben.id}/undo`);
  await eve.ok(`POST /v1/matches/${ben.id}/like`, NOTE);

  await ben.ok('POST /v1/account/avoided', { emails: [gus.email, 'nobody@example.com'] });

  const flag = await report(ann, dan);
  await ann.ok(`POST /v1/blocks/${dan.id}`);
  await staff.ok(`POST /v1/admin/flags/${flag.id}`, {
    action: 'ban',
    reason: 'Rude',
    category: 'scam',
  });
  await dan.ok('POST /v1/mod/appeal', { message: 'Please' });
  await sanction(staff, eve, 'warning');
  await report(ben, eve, { category: 'threat' });
  await staff.ok(`PUT /v1/admin/cases/${eve.id}/presence`, { open: true });
  await staff.ok(`POST /v1/admin/cases/${eve.id}/escalate`, { text: 'An invented note' });
  await sanction(staff, eve, 'timeout', { hours: 72 });
  await staff.ok(`POST /v1/admin/users/${eve.id}/unban`);
  await staff.ok(`PUT /v1/admin/cases/${dan.id}/legal-hold`, { held: true });
  await staff.ok(`POST /v1/admin/users/${gus.id}/hold`);
  await ben.ok('POST /v1/media/upload', uploadForm(await texturedPhoto('Ben')));
  const extra = await cat.ok('POST /v1/media/upload', uploadForm(await texturedPhoto('Cat')));
  await report(eve, cat, { category: 'fake' });
  await staff.ok(`POST /v1/admin/users/${cat.id}/remove`, {
    what: 'media',
    id: extra.id,
    reason: 'Not hers',
  });
  await decideCase(staff, cat, 'removed');
  await cat.ok('POST /v1/mod/appeal', { message: 'It is' });
  const removal = { what: 'bio', reason: 'A mistake' };
  const { sanction: undone } = await staff.ok(`POST /v1/admin/users/${ben.id}/remove`, removal);
  await staff.ok(`POST /v1/admin/bans/${undone.id}/resolve`, { action: 'lift' });
  await staff.ok('POST /v1/admin/invite', { email: newEmail(), role: 'moderator' });
  await cat.ok(`POST /v1/blocks/${fay.id}`);
  await fay.ok('DELETE /v1/account');
  await onboard({ display_name: 'Fay again (invented)' }, await signIn(fay.email));
  await (await impersonate(staff, cat)).ok('POST /v1/auth/end-impersonation');

  await staff.ok('PUT /v1/admin/sign-ups', { blocked_domains: ['spam.example'] });
  const guest = newEmail();
  await staff.ok('POST /v1/admin/invite', { email: guest });
  await signIn(guest);
  await ann.ok('GET /v1/invites/me');
  const event = await staff.ok('POST /v1/admin/invites', { label: 'A fair', max_uses: 9, days: 9 });
  await request('POST /v1/auth/magic-link', {
    email: newEmail(),
    invite: event.code,
    locale: 'de',
    keep_locale: true,
  });
  await eve.ok('PUT /v1/account/settings', { locale: 'en-GB' });
  await request('GET /v1/auth/whoami', undefined, {
    token: eve.token,
    headers: { 'Accept-Language': 'es' },
  });

  await staff.ok(
    `DELETE /v1/admin/invites/${(await staff.ok('POST /v1/admin/invites', { label: 'A market', max_uses: 9, days: 9 })).code}`,
  );
  const picnic = await staff.ok(
    'POST /v1/admin/events',
    eventBody({
      title: 'A picnic',
      starts_at: inHours(72),
      capacity: 2,
      rounds: 0,
      balanced: true,
    }),
  );
  for (const member of [ann, ben, cat])
    await member.ok(`PUT /v1/events/${picnic.id}/rsvp`, { going: true });

  const [jo, kit] = await Promise.all(
    ['Jo', 'Kit'].map((name) => onboard({ display_name: `${name} (invented)` })),
  );
  for (const isClosed of [false, true]) {
    const { id, check_in_code: code } = await staff.ok('POST /v1/admin/events', eventBody());
    for (const guest of [jo, kit]) await guest.ok(`POST /v1/events/${id}/check-in`, { code });
    await staff.ok(`PUT /v1/admin/events/${id}/rounds/1`);
    await jo.ok(`PUT /v1/events/${id}/choices/${kit.id}`, { yes: true, note: 'Likes jazz' });
    await kit.ok(`PUT /v1/events/${id}/choices/${jo.id}`, { yes: true });
    if (isClosed) await staff.ok(`POST /v1/admin/events/${id}/close`);
  }

  const [ike, movedTo] = [await signIn(), newEmail()];
  await ike.ok('POST /v1/account/address', { email: movedTo });
  const token = /token=([\w-]+)/.exec((await mailTo({ email: movedTo }))[0].text)?.[1];
  await request('POST /v1/auth/address/confirm', { token });
  const lostMailbox = `/v1/admin/users/${(await signIn()).id}/move-address`;
  for (const email of [newEmail(), newEmail()])
    await staff.ok(`POST ${lostMailbox}`, { email, reason: 'An invented video call' });
  const withPasskeys = await signIn();
  await signInWith(await addPasskey(withPasskeys));
  await addPasskey(withPasskeys);
  const notice = await request('POST /v1/complaints', {
    kind: 'intimate',
    location: 'An invented photo',
    explanation: 'An invented notice',
    name: 'Jo (invented)',
    email: newEmail(),
    good_faith: true,
  });
  await staff.ok(`PUT /v1/admin/complaints/${notice.id}/member`, { user_id: eve.id });
  await staff.ok(`POST /v1/admin/complaints/${notice.id}/escalate`, { text: 'An invented note' });

  // Cat never looks at this like, so the job notifies her of it.
  await (await onboard({ display_name: 'Oli (invented)' })).ok(`POST /v1/matches/${cat.id}/like`);

  const now = Date.now() + 15 * 60_000;
  setNow(now);
  await ben.ok(`PUT /v1/dates/${dateId}/home-safe`, { safe: true });
  for (const member of [ann, ben])
    await member.ok(`PUT /v1/dates/${dateId}/check-in`, { met: true, well: true, again: true });
  await ben.ok('POST /v1/account/met-someone');
  await ben.ok('PUT /v1/account/settings', { paused: false });
  await staff.ok('GET /v1/admin/users');
  await ann.ok('GET /v1/matches/search');
  await runJobs();
  await staff.ok('GET /v1/admin/activity');
  const bio =
    'An invented bio that is long enough to be compared with those of all the other members.';
  const copiers = [];
  for (const name of ['Jo', 'Kim', 'Lou'])
    copiers.push(await onboard({ display_name: `${name} (invented)`, bio }));
  await copiers[0].ok('POST /v1/media/upload', uploadForm(await texturedPhoto('Ben')));
  await copiers[2].ok('POST /v1/media/upload', uploadForm(await texturedPhoto('Cat')));
  await copiers[1].ok(`POST /v1/matches/${copiers[0].id}/like`, { comment: `Hello! ${bio}` });
  await staff.ok('GET /v1/admin/review');
  // After the job, so that the sample also holds a log tail, a queued push and check, and an unfinished erasure.
  await ann.ok(`POST /v1/messages/${chat}`, { content: 'And yours?' });
  await ben.ok('PUT /v1/profiles/me', { display_name: 'Benedict (invented)' });
  await cat.ok(`POST /v1/matches/${eve.id}/like`, { media_id: photo.id });
  await cat.ok('PUT /v1/account/settings', { only_show_to_liked: true });
  await ben.ok('PUT /v1/matches/watch', { watching: true });
  await announceAndIntroduce(staff, [ann, ben], new Date(now));
  vi.spyOn(community, 'admission', 'get').mockReturnValue('waitlist');
  const [hal] = await Promise.all(
    ['Hal', 'Ida'].map((name) => onboard({ display_name: `${name} (invented)` })),
  );
  await staff.ok('POST /v1/admin/waitlist/admit', { user_ids: [hal.id] });
  await ann.ok(`POST /v1/mod/fraud-warnings/${dan.id}/acknowledge`);
  const unsettled = db.batch();
  queueFraudTask(unsettled, dan.id);
  await unsettled.commit();
  // No trigger runs here, so these mails stay queued.
  await staff.ok('POST /v1/admin/invite', { email: newEmail() });
  await sanction(staff, hal, 'warning');
  await staff.ok(`POST /v1/admin/users/${hal.id}/hold`);
  await staff.ok(`POST /v1/admin/users/${hal.id}/selfie-request`);
  await interruptedErasure('profile', gus, new Date(now));

  const own = ['/v1/account/export', '/v1/mod/status'];
  const feeds = ['/v1/matches/search', '/v1/matches/search?status=passed', '/v1/matches/liked'];
  const chats = [
    '/v1/messages',
    `/v1/messages/${chat}`,
    '/v1/matches/notifications',
    '/v1/dates',
    '/v1/events',
    '/v1/matches/farewells',
    '/v1/announcements',
    '/v1/introductions',
  ];
  const queues = [
    'cases',
    'flags',
    'bans',
    'appeals',
    'verifications',
    'users',
    'audit',
    'activity',
    'invites',
    'events',
    'announcements',
    'sign-ups',
    'waitlist',
    'complaints',
  ];
  const requests = {
    [ann.email]: [...own, ...feeds, ...chats, '/v1/blocks', '/v1/matches/ended', '/v1/reports'],
    [ben.email]: [...own, '/v1/account/avoided', ...feeds, ...chats],
    [cat.email]: [...own, '/v1/blocks'],
    [dan.email]: own,
    [jo.email]: [...own, '/v1/messages'],
    [eve.email]: [...own, '/v1/matches/sent'],
    [staff.email]: [...queues.map((name) => `/v1/admin/${name}`), `/v1/admin/flags/${flag.id}`],
  };
  return { now, requests };
}
