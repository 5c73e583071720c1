import { describe, expect, test } from 'vitest';
import { runJobs } from '../../../src/jobs';
import { findProblems } from '../../../src/operations/integrity/check-all';
import { DAY_MS } from '../../../src/shared/limits';
import { type Member, onboard, signIn, signInAs } from '../../support/members';
import { setNow } from '../../support/server';
import { idsIn, join, like, pass, profileStatus, startEachTestAlone } from '../matching/community';
import { report, sanction } from '../moderation/helpers';

const tagged = ({ email }: Member, tag = 'again') => email.replace('@', `+${tag}@`);

describe('to the other person', () => {
  startEachTestAlone();

  const ENDINGS = {
    block: (ann, ben) => ann.ok(`POST /v1/blocks/${ben.id}`),
    unmatch: (ann, ben) => ann.ok(`POST /v1/matches/${ben.id}/unmatch`),
    'profile deletion': (ann) => ann.ok('DELETE /v1/profiles/me'),
    'account deletion': (ann) => ann.ok('DELETE /v1/account'),
  };

  const HISTORIES = {
    strangers: () => Promise.resolve(),
    'her like': (ann, ben) => like(ann, ben.id),
    'his like': (ann, ben) => like(ben, ann.id),
    'his pass': (ann, ben) => pass(ben, ann.id),
    'his like and block': (ann, ben) => like(ben, ann.id).then(() => ENDINGS.block(ben, ann)),
    async 'a chat'(ann, ben) {
      await like(ann, ben.id);
      const { match_id } = await like(ben, ann.id);
      const { id } = await ann.ok(`POST /v1/messages/${match_id}`, { content: 'Hello' });
      return { match_id, message_id: id };
    },
  };

  /** All that Ben can ask about Ann, with ids, addresses and times made alike. */
  async function bensView(ann: Member, ben: Member, { match_id = 1, message_id = 1 } = {}) {
    const about = { user_id: ann.id, reason: 'Rude', media_id: 1, message_id };
    const lists = ['matches/search', 'matches/search?status=passed', 'matches/liked']
      .concat('search/count', 'search/impact?age_max=20', 'matches/notifications', 'messages')
      .concat('matches/ended', 'blocks', 'reports', 'account/export')
      .map((path) => [`GET /v1/${path}`]);
    const requests = [
      ...lists,
      [`GET /v1/profiles/public/${ann.id}`],
      [`GET /v1/messages/${match_id}`],
      [`GET /v1/messages/${match_id}/meta`],
      [`POST /v1/messages/${match_id}`, { content: 'Hello?' }],
      ...['profile', 'media', 'message'].map((type) => ['POST /v1/reports', { ...about, type }]),
      ...['like', 'like?like=false', 'unmatch', 'undo'].map((action) => [
        `POST /v1/matches/${ann.id}/${action}`,
      ]),
      [`POST /v1/blocks/${ann.id}`],
      ...lists.slice(-3),
      [`DELETE /v1/blocks/${ann.id}`],
      ...lists.slice(0, 4),
    ] as [string, object?][];

    const seen = [];
    for (const [request, sent] of requests) {
      const { status, body } = await ben.call(request, sent);
      // They come in the order of their random ids.
      body.reports?.sort((a, b) => a.type.localeCompare(b.type));
      const text = JSON.stringify({ request, sent, status, body }).replaceAll(ben.email, 'ben');
      seen.push(text.replace(/\d{4}-[\d-]{5}T[\d:.]{12}Z/g, 'time').replace(/\d{7,}/g, 'id'));
    }
    return seen;
  }

  test.each(Object.keys(HISTORIES))(
    'after %s, every ending looks the same',
    async (history) => {
      const endings = Object.keys(ENDINGS).filter(
        (each) => each !== 'unmatch' || history === 'a chat',
      );
      const views = [];
      for (const ending of endings) {
        const [ann, ben] = await Promise.all([join(), join({ display_name: 'Ben' })]);
        const chat = await HISTORIES[history](ann, ben);
        await ENDINGS[ending](ann, ben);
        views.push(await bensView(ann, ben, chat));
        // So that the next Ben has nobody else in his feed.
        await Promise.all([ann, ben].map((each) => each.call('DELETE /v1/profiles/me')));
      }
      for (const [index, view] of views.entries()) expect(view, endings[index]).toEqual(views[0]);
      const worked = views[0].filter((line) =>
        /^\{"request":"POST \/v1\/(?:reports|blocks)/.test(line),
      );
      const statuses = worked.map((line) => /"status":(\d+)/.exec(line)![1]);
      expect(statuses).toEqual(['200', '200', history === 'a chat' ? '200' : '404', '200']);
    },
    90_000,
  );
});

describe('a block follows the mailbox', () => {
  const sees = async (viewer: Member, other: Member) => [
    (await idsIn(viewer)).includes(other.id),
    await profileStatus(viewer, other.id),
  ];
  const HIDDEN = [false, 404];
  const SHOWN = [true, 200];
  const signUp = async (email: string) => onboard({}, await signIn(email));

  test('to a new account, unseen by the blocker, who can still lift it', async () => {
    const [ann, ben, cat] = await Promise.all([onboard(), onboard(), onboard()]);
    await ann.ok(`POST /v1/blocks/${ben.id}`);
    await like(cat, ben.id);
    await like(ben, cat.id);
    await cat.ok(`POST /v1/matches/${ben.id}/unmatch`);
    await ben.ok('DELETE /v1/account');
    const listed = await ann.ok('GET /v1/blocks');

    const again = await signUp(tagged(ben));
    for (const other of [ann, cat]) {
      expect([await sees(again, other), await sees(other, again)]).toEqual([HIDDEN, HIDDEN]);
    }
    expect(await ann.ok('GET /v1/blocks')).toEqual(listed);
    expect(JSON.stringify(await ann.ok('GET /v1/account/export'))).not.toContain(`${again.id}`);

    setNow(Date.now() + 31 * DAY_MS);
    await runJobs();
    expect([await sees(again, ann), await ann.ok('GET /v1/blocks')]).toEqual([HIDDEN, listed]);
    await ann.ok(`DELETE /v1/blocks/${ben.id}`);
    expect([await sees(again, ann), await ann.ok('GET /v1/blocks')]).toEqual([SHOWN, []]);
  });

  test('also when it is made after the new account, or the old one stays', async () => {
    const [ann, ben] = await Promise.all([onboard(), onboard()]);
    await ben.ok('DELETE /v1/account');
    const second = await signUp(ben.email);
    await ann.ok(`POST /v1/blocks/${ben.id}`);
    setNow(Date.now() + 31 * DAY_MS);
    const third = await signUp(tagged(ben));
    expect([await sees(second, ann), await sees(third, ann)]).toEqual([HIDDEN, HIDDEN]);
  });

  test('for 30 days after the deletion', async () => {
    const [ann, ben] = await Promise.all([onboard(), onboard()]);
    await ann.ok(`POST /v1/blocks/${ben.id}`);
    await ben.ok('DELETE /v1/account');
    setNow(Date.now() + 30 * DAY_MS);
    expect(await sees(await signUp(ben.email), ann)).toEqual(SHOWN);
    expect(await findProblems()).toEqual([]);
  });
});

describe('another account on the mailbox', () => {
  const status = async (member: Member) => (await member.call('GET /v1/auth/whoami')).status;

  test('is signed out by a ban and not by a warning, unless it is staff’s', async () => {
    const [moderator, ben] = await Promise.all([signInAs('moderator'), signIn()]);
    const [secondAccount, colleague] = await Promise.all([
      signIn(tagged(ben)),
      signIn(tagged(ben, 'work')),
    ]);
    await (
      await signInAs('admin')
    ).ok(`POST /v1/admin/users/${colleague.id}/role`, { role: 'moderator' });
    await sanction(moderator, ben, 'warning');
    expect(await status(secondAccount)).toBe(200);

    await sanction(moderator, ben, 'permanent');
    expect(await Promise.all([ben, secondAccount, colleague].map(status))).toEqual([200, 401, 200]);

    await moderator.ok(`POST /v1/admin/users/${ben.id}/unban`);
    expect((await signIn(secondAccount.email)).id).toBe(secondAccount.id);
  });

  test('is signed out by a timeout that comes of a report', async () => {
    const [moderator, ann, ben] = await Promise.all([signInAs('moderator'), onboard(), onboard()]);
    const secondAccount = await signIn(tagged(ben));
    const { id } = await report(ann, ben);
    await moderator.ok(`POST /v1/admin/flags/${id}`, { action: 'timeout', reason: 'Rude' });
    expect(await status(secondAccount)).toBe(401);
  });
});
