import { FieldValue, Timestamp } from 'firebase-admin/firestore';
import { expect, test } from 'vitest';
import { pairs } from '../../../src/dating/matching/pairs';
import {
  relationListRef,
  relationLists,
} from '../../../src/dating/matching/relations/relation-list';
import { findProblems } from '../../../src/operations/integrity/check-all';
import { repackPairs } from '../../../src/operations/migrations/repack-pairs';
import { matchedPair, onboard } from '../../support/members';

test('lists are derived afresh from the pairs of an earlier format, with the likes to announce', async () => {
  const [{ ann, ben }, cat, dan] = await Promise.all([matchedPair(), onboard(), onboard()]);
  await ann.ok(`POST /v1/matches/${ben.id}/unmatch`);
  await ann.ok(`POST /v1/matches/${cat.id}/like`, { comment: 'Hello' });
  await ann.ok(`POST /v1/matches/${dan.id}/like`);
  await ann.ok(`POST /v1/matches/${dan.id}/like?like=false`);
  const due = Timestamp.fromMillis(Date.now() + 5000);
  for (const pair of (await pairs.get()).docs) {
    const dropped = { tallied: FieldValue.delete(), sent_like: FieldValue.delete() };
    await pair.ref.update({ ...dropped, ...(pair.data().note && { announce_at: due }) });
  }
  for (const list of await relationLists.listDocuments()) await list.delete();
  await relationLists.doc(`${ann.id}_blocks`).set({ entries: Buffer.alloc(7, 8) });

  await repackPairs();
  await repackPairs();
  expect(await findProblems()).toEqual([]);
  const listed = (await relationLists.listDocuments()).map(({ id }) => Number(id));
  expect(listed.sort()).toEqual([ann.id, ben.id, cat.id].sort());
  expect((await relationListRef(cat.id).get()).data()).toMatchObject({
    unannounced: { [ann.id]: due.toMillis() },
    announce_at: due,
  });
  expect(await ann.ok('GET /v1/matches/sent')).toMatchObject({
    items: [{ id: cat.id, liked_at: null }],
    total: 1,
  });
  expect((await ann.ok('GET /v1/matches/search?status=passed')).items).toMatchObject([
    { id: dan.id },
  ]);
  expect((await ann.ok('GET /v1/matches/search')).total).toBe(0);
  expect(await cat.ok('GET /v1/matches/likers')).toMatchObject([{ has_comment: true }]);
  expect((await cat.ok('GET /v1/matches/liked')).items[0].like_note.comment).toBe('Hello');
});
