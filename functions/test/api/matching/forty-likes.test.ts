import { describe, expect, it } from 'vitest';
import { inboxRef } from '../../../src/dating/chat/chat-store';
import { decide } from '../../../src/dating/matching/decide';
import { relationListRef } from '../../../src/dating/matching/relations/relation-list';
import { loadTally } from '../../../src/dating/matching/relations/tallies';
import { quotaRef } from '../../../src/platform/quota';
import { RATES } from '../../../src/shared/limits';
import type { Member } from '../../support/members';
import {
  addMany,
  addPeople,
  BAN,
  change,
  idsIn,
  join,
  like,
  LIKED,
  pass,
  PASSED,
  profileStatus,
  sorted,
  startEachTestAlone,
} from './community';

startEachTestAlone();

const SENT = 'sent?';
const idsOf = (people: { id: number }[]) => people.map(({ id }) => id);
const likeFrom = (viewerId: number, { id }: Member, comment?: string) => {
  const note = comment ? { comment, prompt_id: null, media_id: null } : null;
  return decide({ viewerId, targetId: id, like: true, note }, new Date());
};
const passOn = async (member: Member, ids: unknown) =>
  (await member.ok('POST /v1/matches/pass', { ids })).passed;
const usesOf = async ({ id }: Member) =>
  (await relationListRef(id).get()).data()?.quota?.uses.length;

describe('the list of likers', () => {
  it('has those who fit first, and comments before bare likes, across pages', async () => {
    const ann = await join({ interests: ['Chess'], filters: { age_max: 50 } });
    const [bare, wrote, outsideBare, outsideWrote] = await addPeople(
      { interests: ['Chess'] },
      {},
      { dob: '1950-01-01', interests: ['Chess'] },
      { dob: '1950-01-01' },
    );
    for (const id of [bare, wrote, outsideBare]) await likeFrom(id, ann);
    for (const id of [wrote, outsideWrote]) await likeFrom(id, ann, 'Hello');

    const paged = [];
    for (const offset of [0, 1, 2, 3])
      paged.push(...(await ann.ok(`GET /v1/matches/liked?limit=1&offset=${offset}`)).items);
    expect(idsOf(paged)).toEqual([wrote, bare, outsideWrote, outsideBare]);
    expect(await ann.ok('GET /v1/matches/likers')).toEqual([
      { id: wrote, group: 'fitting', has_comment: true },
      { id: bare, group: 'fitting', has_comment: false },
      { id: outsideWrote, group: 'outside', has_comment: true },
      { id: outsideBare, group: 'outside', has_comment: false },
    ]);
    expect(await idsIn(ann, 'liked?group=outside')).toEqual([outsideWrote, outsideBare]);
    expect(await idsIn(ann)).toEqual([bare, wrote]);
    expect((await ann.ok('GET /v1/matches/notifications')).likes).toBe(4);
  });

  it('never folds someone away for a filter of their own', async () => {
    const ann = await join();
    const [ben] = await addPeople({
      filters: { age_min: 80 },
      state: { only_show_to_filtered: true },
    });
    await likeFrom(ben, ann);
    expect(await idsIn(ann, 'liked?group=fitting')).toEqual([ben]);
  });
});

describe('passing on many', () => {
  it('counts as single passes do, once, and can be undone', async () => {
    const ann = await join();
    const ids = await addMany(50);
    for (const id of ids.slice(0, 2)) await likeFrom(id, ann);
    expect([await passOn(ann, ids), await passOn(ann, ids.join(', '))]).toEqual([ids, ids]);

    expect(sorted(await idsIn(ann, PASSED))).toEqual(sorted(ids));
    expect(await usesOf(ann)).toBe(50);
    expect(await loadTally(ann.id)).toMatchObject({ decided: 50, likes: 0, waiting: 0 });
    expect(await loadTally(ids[9])).toMatchObject({ judged: 1, liked: 0 });
    expect((await inboxRef(ann.id).get()).data()?.like_changes).toBe(3);

    await like(ann, ids[9]);
    await ann.ok('POST /v1/matches/undo-passes', { ids });
    expect([await idsIn(ann, PASSED), await idsIn(ann, SENT)]).toEqual([[], [ids[9]]]);
    expect(sorted(await idsIn(ann, LIKED))).toEqual(sorted(ids.slice(0, 2)));
    expect(await loadTally(ann.id)).toMatchObject({ decided: 1, likes: 1, waiting: 2 });
  });

  it('leaves likes and matches, and treats everyone who may not be shown as unknown', async () => {
    const [ann, blocker] = await Promise.all([join(), join()]);
    const [liked, matched, other, ...hidden] = await addPeople(
      {},
      {},
      {},
      { state: { paused: true } },
      { state: { restriction: BAN } },
      { state: { only_show_to_liked: true } },
    );
    await likeFrom(matched, ann);
    for (const id of [liked, matched]) await like(ann, id);
    await pass(ann, blocker.id);
    await blocker.ok(`POST /v1/blocks/${ann.id}`);

    const ids = [liked, matched, other, other, ...hidden, blocker.id, ann.id, 12345];
    expect(await passOn(ann, ids)).toEqual([other]);
    expect(await usesOf(ann)).toBe(4);
    await ann.ok('POST /v1/matches/undo-passes', { ids });
    expect(await idsIn(ann, SENT)).toEqual([liked]);
    expect(await ann.ok('GET /v1/messages')).toHaveLength(1);
  });

  it('refuses a list whole when it is too long, broken or over the limit', async () => {
    const ann = await join();
    const ids = await addMany(3);
    const tooMany = Array.from({ length: 51 }, (_, index) => index + 1);
    for (const body of [{}, { ids: tooMany }, { ids: [ids[0], 'abc'] }])
      expect((await ann.call('POST /v1/matches/pass', body)).status).toBe(400);

    await pass(ann, ids[0]);
    const uses = Array<number>(RATES.decisions.max - 1).fill(Date.now());
    await relationListRef(ann.id).update({ 'quota.uses': uses });
    expect((await ann.call('POST /v1/matches/pass', { ids })).status).toBe(429);
    expect(await idsIn(ann, PASSED)).toEqual([ids[0]]);
    expect(await passOn(ann, ids.slice(0, 2))).toEqual(ids.slice(0, 2));
  });
});

describe('sent likes', () => {
  it('are listed newest first with their words, without matches, whatever the others pass on', async () => {
    const [ann, ben] = await Promise.all([join(), join()]);
    const [first, matched, last] = await addMany(3);
    await like(ann, first);
    await ann.ok(`POST /v1/matches/${ben.id}/like`, { comment: 'Tea?' });
    for (const id of [matched, last]) await like(ann, id);
    await likeFrom(matched, ann);

    const before = await ann.ok('GET /v1/matches/sent');
    expect(before).toMatchObject({
      items: [
        { id: last, sent_note: null },
        { id: ben.id, sent_note: { comment: 'Tea?' } },
        { id: first },
      ],
      total: 3,
    });
    await pass(ben, ann.id);
    expect(await ann.ok('GET /v1/matches/sent')).toEqual(before);
    expect(await ann.ok('GET /v1/matches/sent?limit=1&offset=2')).toEqual({
      items: [before.items[2]],
      total: 3,
    });
    expect((await ann.ok('GET /v1/account/export')).decisions).toContainEqual(
      expect.objectContaining({ user_id: last, liked_at: before.items[0].liked_at }),
    );
  });

  it.each<[string, (ben: Member, ann: Member) => Promise<unknown>]>([
    ['blocks', (ben, ann) => ben.ok(`POST /v1/blocks/${ann.id}`)],
    ['avoids', (ben, ann) => ben.ok('POST /v1/account/avoided', { emails: [ann.email] })],
    ['hides', (ben) => change(ben.id, { only_show_to_liked: true })],
    ['pauses', (ben) => change(ben.id, { paused: true })],
    ['is banned', (ben) => change(ben.id, { restriction: BAN })],
    ['leaves', (ben) => ben.ok('DELETE /v1/account')],
  ])('hold no trace of someone who %s', async (_, go) => {
    const [ann, ben] = await Promise.all([join(), join()]);
    const [cat] = await addMany(1);
    for (const id of [cat, ben.id]) await like(ann, id);
    await go(ben, ann);
    const { items, total } = await ann.ok('GET /v1/matches/sent?limit=1');
    expect([idsOf(items), total]).toEqual([[cat], 1]);
    expect(await ann.ok(`POST /v1/matches/${ben.id}/undo`)).toEqual({ ok: true });
  });

  it('can be taken back from people who are away, so that a hidden member is hidden again', async () => {
    const [ann, ben] = await Promise.all([join({ state: { only_show_to_liked: true } }), join()]);
    const [listed, matched] = await addMany(2);
    for (const id of [ben.id, listed, matched]) await like(ann, id);
    await likeFrom(matched, ann);
    expect(await profileStatus(ben, ann.id)).toBe(200);
    for (const id of [ben.id, matched]) await change(id, { paused: true });

    expect(await ann.ok('DELETE /v1/matches/sent/unlisted')).toEqual({ ok: true });
    await change(ben.id, { paused: false });
    expect([await profileStatus(ben, ann.id), await idsIn(ben, LIKED)]).toEqual([404, []]);
    expect(await idsIn(ann, SENT)).toEqual([listed]);
    expect(await ann.ok('GET /v1/messages')).toHaveLength(1);
  });

  it('give no likes back when taken back, and do not undo the other’s pass', async () => {
    const [ann, ben] = await Promise.all([join(), join()]);
    await like(ann, ben.id);
    await pass(ben, ann.id);
    await ann.ok(`POST /v1/matches/${ben.id}/undo`);
    await like(ann, ben.id);
    const firstLikes = (await quotaRef('firstLikes', ann.id).get()).data()?.uses;
    expect([await usesOf(ann), firstLikes?.length]).toEqual([3, 2]);
    expect([await idsIn(ann, SENT), await idsIn(ben, LIKED)]).toEqual([[ben.id], []]);
  });
});
