// A pass is stored in its maker's relation list alone, until its pair is saved for another reason.
import { expect, test } from 'vitest';
import { inboxRef } from '../../../src/dating/chat/chat-store';
import { PAIRS_PER_TRANSACTION } from '../../../src/dating/matching/change-pairs';
import { decide } from '../../../src/dating/matching/decide';
import { pairsOf } from '../../../src/dating/matching/pairs';
import { MOST_PASSES_IN_LIST } from '../../../src/dating/matching/pass';
import {
  MOST_ENTRIES,
  packEntries,
  RELATION,
  relationListRef,
} from '../../../src/dating/matching/relations/relation-list';
import { loadTally } from '../../../src/dating/matching/relations/tallies';
import { checkMembers } from '../../../src/operations/integrity/check-members';
import { RATES } from '../../../src/shared/limits';
import type { Member } from '../../support/members';
import {
  addMany,
  change,
  idsIn,
  join,
  like,
  LIKED,
  pass,
  PASSED,
  startEachTestAlone,
} from './community';

startEachTestAlone();

const listOf = async ({ id }: Member) => (await relationListRef(id).get()).data();
const exported = async (member: Member) => (await member.ok('GET /v1/account/export')).decisions;
const firstIds = (count: number) => Array.from({ length: count }, (_, index) => index + 1000);
const passedEntries = (ids: number[]) => packEntries(ids.map((id) => [id, RELATION.passed]));

test('a like for someone who has passed waits for nobody, and counts the pass once', async () => {
  const [ann, ben] = await Promise.all([join(), join()]);
  await pass(ann, ben.id);
  expect((await pairsOf(ann.id).get()).size).toBe(0);
  const before = await exported(ann);
  expect(before).toEqual([{ user_id: ben.id, decision: 'pass', blocked: false }]);

  await like(ben, ann.id);
  expect([await idsIn(ann, LIKED), await idsIn(ann, PASSED)]).toEqual([[], [ben.id]]);
  expect((await listOf(ann))?.announce_at).toBeUndefined();
  expect((await inboxRef(ann.id).get()).exists).toBe(false);
  expect(await loadTally(ann.id)).toEqual({
    decided: 1,
    likes: 0,
    judged: 1,
    liked: 1,
    waiting: 0,
  });
  expect(await loadTally(ben.id)).toEqual({
    decided: 1,
    likes: 1,
    judged: 1,
    liked: 0,
    waiting: 0,
  });
  expect(await exported(ann)).toEqual(before);

  await ann.ok(`POST /v1/matches/${ben.id}/undo`);
  expect(await idsIn(ann, LIKED)).toEqual([ben.id]);
});

test('the export does not show who has undone a pass on the member', async () => {
  const [ann, ben, cat] = await Promise.all([join(), join(), join()]);
  for (const other of [ben, cat]) await Promise.all([pass(ann, other.id), pass(other, ann.id)]);
  const before = await exported(ann);
  const last = [ben, cat].find(({ id }) => id === before[1].user_id)!;
  await last.ok(`POST /v1/matches/${ann.id}/undo`);
  expect(await exported(ann)).toEqual(before);
});

test('passes, likes and undos that cross leave both lists in step with the pair', async () => {
  const [ann, ben] = await Promise.all([join(), join()]);
  const undo = (member: Member, id: number) => member.ok(`POST /v1/matches/${id}/undo`);
  for (const own of [pass, undo, pass])
    for (const theirs of [like, pass, undo]) {
      await Promise.all([own(ann, ben.id), own(ann, ben.id), theirs(ben, ann.id)]);
      expect((await checkMembers()).problems).toEqual([]);
    }
});

test('someone who was passed on can still be reported after they have paused', async () => {
  const [ann, cat] = await Promise.all([join(), join()]);
  const [ben] = await addMany(1);
  await pass(ann, ben);
  await decide({ viewerId: ben, targetId: cat.id, like: false }, new Date());
  await change(ben, { paused: true });
  // That moves his pass on her into their pair, of which she must learn nothing.
  await cat.ok(`POST /v1/blocks/${ben}`);
  await cat.ok(`DELETE /v1/blocks/${ben}`);
  const report = async (member: Member) =>
    (await member.call('POST /v1/reports', { type: 'profile', user_id: ben, reason: 'Fake' }))
      .status;
  expect([await report(ann), await report(cat)]).toEqual([200, 404]);
});

test('deleting a profile removes its passes in both directions, but frees no limit', async () => {
  const [ann, ben, cat] = await Promise.all([join(), join(), join()]);
  await Promise.all([pass(ann, ben.id), pass(cat, ann.id), pass(cat, ben.id)]);
  await ann.ok('DELETE /v1/profiles/me');
  expect(await listOf(cat)).toMatchObject({ passes: [ben.id], entries: passedEntries([ben.id]) });
  expect(await loadTally(ben.id)).toMatchObject({ judged: 1 });
  expect(await listOf(ann)).toMatchObject({
    entries: Buffer.alloc(0),
    quota: { uses: [expect.any(Number)] },
  });

  await ann.ok('DELETE /v1/account');
  expect(await listOf(ann)).toBeUndefined();
});

test('every way to undo counts against the limit', async () => {
  const ann = await join();
  const [ben] = await addMany(1);
  await pass(ann, ben);
  await relationListRef(ann.id).update({
    'quota.uses': Array(RATES.decisions.max).fill(Date.now()),
  });
  const replies = await Promise.all([
    ann.call(`POST /v1/matches/${ben}/undo`),
    ann.call('POST /v1/matches/undo-passes', { ids: [ben] }),
    ann.call('DELETE /v1/matches/sent/unlisted'),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([429, 429, 429]);
  expect(await idsIn(ann, PASSED)).toEqual([ben]);
});

test('the oldest passes of a long list move into pairs, and none is lost', async () => {
  const ann = await join();
  const [ben] = await addMany(1);
  const passes = firstIds(MOST_PASSES_IN_LIST);
  await relationListRef(ann.id).set({ entries: passedEntries(passes), passes });
  await pass(ann, ben);
  expect((await listOf(ann))?.passes).toEqual([...passes.slice(PAIRS_PER_TRANSACTION), ben]);
  expect(await loadTally(ann.id)).toMatchObject({ decided: MOST_PASSES_IN_LIST + 1 });
  expect(await loadTally(passes[0])).toMatchObject({ judged: 1 });
  expect((await checkMembers()).problems).toEqual([]);
  await relationListRef(ann.id).delete();
});

test('a full list takes no more decisions, and still takes a block', async () => {
  const [ann, ben] = await Promise.all([join(), join()]);
  await relationListRef(ann.id).set({ entries: passedEntries(firstIds(MOST_ENTRIES)) });
  for (const query of ['', '?like=false']) {
    const { status, body } = await ann.call(`POST /v1/matches/${ben.id}/like${query}`);
    expect([status, body.error]).toEqual([409, 'too_many_decisions']);
  }
  expect((await ben.call(`POST /v1/matches/${ann.id}/like`)).status).toBe(404);
  await ann.ok(`POST /v1/blocks/${ben.id}`);
  expect(await ann.ok('GET /v1/blocks')).toMatchObject([{ id: ben.id }]);
});
