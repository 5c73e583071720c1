import { describe, expect, it } from 'vitest';
import { matches } from '../../../src/dating/chat/chat-store';
import { forgetMatch, forgetMember, purgePairs } from '../../../src/dating/matching/forget-member';
import { loadPair, pairRef, pairsOf } from '../../../src/dating/matching/pairs';
import {
  idsIn as idsInList,
  loadRelations,
  relationListRef,
} from '../../../src/dating/matching/relations/relation-list';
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
  OUTSIDE,
  pass,
  PASSED,
  profileStatus,
  startEachTestAlone,
} from './community';

startEachTestAlone();

const NO_MATCH = { matched: false, match_id: null };
const counters = (member: Member) => member.ok('GET /v1/matches/notifications');
const statusOf = async (member: Member, request: string, body?: unknown) =>
  (await member.call(request, body)).status;
const relatedTo = async (id: number) => idsInList((await loadRelations(id))[0]);

async function matched() {
  const [ann, ben] = await Promise.all([join(), join({ display_name: 'Ben' })]);
  await like(ann, ben.id);
  return { ann, ben, matchId: (await like(ben, ann.id)).match_id };
}

describe('likes and passes', () => {
  it('match when the second like arrives, and a repeat changes nothing', async () => {
    const [ann, ben] = await Promise.all([join(), join()]);
    expect(await like(ann, ben.id)).toEqual(NO_MATCH);
    expect(await like(ann, ben.id)).toEqual(NO_MATCH);
    const outcome = await like(ben, ann.id);
    expect(outcome).toEqual({ matched: true, match_id: expect.any(Number) });

    const written = (await pairRef(ann.id, ben.id).get()).updateTime;
    expect([await like(ben, ann.id), await like(ann, ben.id)]).toEqual([outcome, outcome]);
    expect((await pairRef(ann.id, ben.id).get()).updateTime).toEqual(written);
    expect(await counters(ann)).toEqual({ matches: 1, messages: 0, likes: 0 });
    expect([await idsIn(ann), await idsIn(ben, LIKED)]).toEqual([[], []]);
  });

  it('make exactly one match of two simultaneous likes', async () => {
    const [ann, ben] = await Promise.all([join(), join()]);
    const outcomes = await Promise.all([like(ann, ben.id), like(ben, ann.id)]);
    const made = await matches.where('members', 'array-contains', String(ann.id)).get();
    expect(made.size).toBe(1);
    expect(outcomes).toContainEqual({ matched: true, match_id: Number(made.docs[0].id) });
    expect([(await counters(ann)).matches, (await counters(ben)).matches]).toEqual([1, 1]);
  });

  it('let a pass become a like', async () => {
    const [ann, ben] = await Promise.all([join(), join()]);
    await like(ben, ann.id);
    expect(await pass(ann, ben.id)).toEqual(NO_MATCH);
    expect((await like(ann, ben.id)).matched).toBe(true);
    expect(await idsIn(ann, PASSED)).toEqual([]);
  });

  it('let a like be returned whatever either side’s filters say by now', async () => {
    const [ann, ben] = await Promise.all([join(), join({ gender: 'Man' })]);
    await like(ben, ann.id);
    await ben.ok('PUT /v1/profiles/me', { genders: ['Man'] });
    expect([await idsIn(ann), await idsIn(ann, OUTSIDE)]).toEqual([[], [ben.id]]);
    await ann.ok('PUT /v1/profiles/me', { genders: ['Woman'] });
    expect((await like(ann, ben.id)).matched).toBe(true);
  });

  it('are refused for oneself, for nobody, and for anyone who may not be shown', async () => {
    const ann = await join();
    const hidden = await addPeople(
      { state: { paused: true } },
      { state: { restriction: BAN } },
      { filters: { genders: ['Man'] } },
    );
    expect(await statusOf(ann, `POST /v1/matches/${ann.id}/like`)).toBe(400);
    expect(await statusOf(ann, 'POST /v1/matches/abc/like')).toBe(400);
    expect(await statusOf(ann, `POST /v1/matches/${hidden[0]}/like?like=maybe`)).toBe(400);
    for (const id of [12345, ...hidden]) {
      expect(await statusOf(ann, `POST /v1/matches/${id}/like`)).toBe(404);
    }
    expect((await pairsOf(ann.id).get()).size).toBe(0);
  });

  it('cannot answer the like of someone banned since', async () => {
    const [ann, ben] = await Promise.all([join(), join()]);
    await like(ben, ann.id);
    await change(ben.id, { restriction: BAN });
    expect(await statusOf(ann, `POST /v1/matches/${ben.id}/like`)).toBe(404);
  });

  it('stop at the limit, which a repeat does not use', async () => {
    const ann = await join();
    const [first, last, over] = await addMany(3);
    await like(ann, first);
    const uses = Array<number>(RATES.decisions.max - 1).fill(Date.now());
    await relationListRef(ann.id).update({ 'quota.uses': uses });
    await like(ann, first);
    await pass(ann, last);
    await pass(ann, last);

    const { status, body, headers } = await ann.call(`POST /v1/matches/${over}/like`);
    expect([status, headers.has('retry-after')]).toEqual([429, true]);
    expect(body.detail).toContain('120 likes and passes a minute');
    expect(await idsIn(ann)).toEqual([over]);
  });
});

describe('undo', () => {
  it.each([like, pass])('takes back a decision and leaves no trace of it', async (decideOn) => {
    const [ann, ben] = await Promise.all([join(), join()]);
    await decideOn(ann, ben.id);
    await ann.ok(`POST /v1/matches/${ben.id}/undo`);
    await ann.ok(`POST /v1/matches/${ben.id}/undo`);
    expect([await idsIn(ann), await idsIn(ben, LIKED)]).toEqual([[ben.id], []]);
    expect((await pairsOf(ann.id).get()).size).toBe(0);
    expect([await relatedTo(ann.id), await relatedTo(ben.id)]).toEqual([[], []]);
  });

  it('does not end a match, and nor does a pass', async () => {
    const { ann, ben } = await matched();
    expect(await statusOf(ann, `POST /v1/matches/${ben.id}/undo`)).toBe(409);
    expect(await statusOf(ann, `POST /v1/matches/${ben.id}/like?like=false`)).toBe(409);
    expect(await ann.ok('GET /v1/messages')).toHaveLength(1);
  });
});

describe('unmatch', () => {
  it('ends the chat for both, for good', async () => {
    const { ann, ben, matchId } = await matched();
    await ben.ok(`POST /v1/messages/${matchId}`, { content: 'Hello' });
    await ann.ok(`POST /v1/matches/${ben.id}/unmatch`);
    await ann.ok(`POST /v1/matches/${ben.id}/unmatch`);
    await ann.ok(`POST /v1/matches/${ben.id}/undo`);

    for (const [member, other] of [
      [ann, ben],
      [ben, ann],
    ]) {
      expect(await counters(member)).toEqual({ matches: 0, messages: 0, likes: 0 });
      expect([await idsIn(member), await idsIn(member, LIKED)]).toEqual([[], []]);
      expect(await profileStatus(member, other.id)).toBe(404);
      expect(await statusOf(member, `POST /v1/matches/${other.id}/like`)).toBe(404);
      expect(await statusOf(member, `GET /v1/messages/${matchId}`)).toBe(404);
    }
    expect(await loadPair(ben.id, ann.id)).toMatchObject({ match_id: matchId, matched: false });
  });

  it('needs a match', async () => {
    const ann = await join();
    const [ben] = await addMany(1);
    await like(ann, ben);
    expect(await statusOf(ann, `POST /v1/matches/${ben}/unmatch`)).toBe(404);
  });
});

describe('blocks', () => {
  it('take someone out of tabs, counts, counters, profiles and an open chat', async () => {
    const { ann, ben, matchId } = await matched();
    await ben.ok(`POST /v1/messages/${matchId}`, { content: 'Hello' });
    await ann.ok(`POST /v1/blocks/${ben.id}`);
    await ann.ok(`POST /v1/blocks/${ben.id}`);

    expect(await statusOf(ben, `POST /v1/messages/${matchId}`, { content: 'Hello?' })).toBe(404);
    for (const [member, other] of [
      [ann, ben],
      [ben, ann],
    ]) {
      expect(await member.ok('GET /v1/messages')).toEqual([]);
      expect(await counters(member)).toEqual({ matches: 0, messages: 0, likes: 0 });
      expect(await member.ok('GET /v1/search/count')).toEqual({ count: 0 });
      expect(await profileStatus(member, other.id)).toBe(404);
    }
    expect(await ann.ok('GET /v1/blocks')).toMatchObject([{ id: ben.id, display_name: 'Ben' }]);
    expect(await ben.ok('GET /v1/blocks')).toEqual([]);

    await ann.ok(`DELETE /v1/blocks/${ben.id}`);
    expect([await ann.ok('GET /v1/messages'), await idsIn(ann)]).toEqual([[], []]);
  });

  it('hold until each side has lifted its own', async () => {
    const [ann, ben] = await Promise.all([join(), join()]);
    await like(ben, ann.id);
    await pass(ann, ben.id);
    await ann.ok(`POST /v1/blocks/${ben.id}`);
    await ben.ok(`DELETE /v1/blocks/${ann.id}`);
    expect(await idsIn(ann, PASSED)).toEqual([]);
    expect(await statusOf(ben, `POST /v1/matches/${ann.id}/like`)).toBe(404);

    await ben.ok(`POST /v1/blocks/${ann.id}`);
    await ann.ok(`DELETE /v1/blocks/${ben.id}`);
    expect([await ann.ok('GET /v1/blocks'), await idsIn(ann, PASSED)]).toEqual([[], []]);
    await ben.ok(`DELETE /v1/blocks/${ann.id}`);
    expect(await idsIn(ann, PASSED)).toEqual([ben.id]);
  });

  it('are listed latest first, without the name of anyone who was never shown', async () => {
    const ann = await join();
    const [shown, hidden] = await addPeople({}, { state: { paused: true } });
    await ann.ok(`POST /v1/blocks/${shown}`);
    await ann.ok(`POST /v1/blocks/${hidden}`);
    expect(await ann.ok('GET /v1/blocks')).toMatchObject([
      { id: hidden, display_name: null },
      { id: shown, display_name: 'Ann' },
    ]);
    expect(await idsIn(ann)).toEqual([]);
  });

  it('are refused for oneself and for nobody', async () => {
    const ann = await join();
    expect(await statusOf(ann, `POST /v1/blocks/${ann.id}`)).toBe(400);
    expect(await statusOf(ann, 'POST /v1/blocks/12345')).toBe(404);
  });
});

describe('forgetting a member', () => {
  it('ends matches and removes decisions on both sides, and can be repeated', async () => {
    const { ann, ben, matchId } = await matched();
    const [liker, liked] = await Promise.all([join(), join()]);
    await like(liker, ann.id);
    await like(ann, liked.id);
    await forgetMember(ann.id, new Date());
    await forgetMember(ann.id, new Date());

    expect(await ben.ok('GET /v1/messages')).toEqual([]);
    for (const { id } of [ann, ben, liker, liked]) expect(await relatedTo(id)).toEqual([]);
    expect((await pairsOf(ann.id).get()).docs.map((pair) => pair.data())).toMatchObject([
      { match_id: matchId, matched: false, liked_by: [] },
    ]);
    await forgetMatch(ann.id, ben.id, matchId, new Date());
    expect((await pairsOf(ann.id).get()).size).toBe(0);
  });

  it('keeps a block against them, without their name, until their pairs are purged', async () => {
    const { ann, ben } = await matched();
    await ann.ok(`POST /v1/blocks/${ben.id}`);
    await forgetMember(ben.id, new Date());
    expect(await ann.ok('GET /v1/blocks')).toMatchObject([{ id: ben.id, display_name: null }]);
    expect(await idsIn(ben)).toEqual([]);

    await purgePairs(ben.id, new Date());
    expect([await relatedTo(ann.id), await relatedTo(ben.id)]).toEqual([[], []]);
    expect((await pairsOf(ben.id).get()).size).toBe(0);
  });
});
