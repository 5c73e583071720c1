import { FieldValue, type Timestamp } from 'firebase-admin/firestore';
import { type Pair, pairs, soleLiker } from '../../dating/matching/pairs';
import { ListEdit } from '../../dating/matching/relations/list-edit';
import { relationLists } from '../../dating/matching/relations/relation-list';
import { withPair } from '../../dating/matching/relations/save-pairs';
import { tallyLabels } from '../../dating/matching/relations/tallies';
import { db } from '../../platform/firebase';
import { readInPages } from '../../platform/read-in-pages';
import { transact } from '../../platform/transact';

/** Few, since each commit rewrites all their members' lists. */
const PAIRS_PER_PAGE = 25;

type EarlierPair = Omit<Pair, 'announce_at'> & { announce_at?: Timestamp };

/** A pair gets its labels in the commit that lists it, so one that has them is done. */
async function listPairs(): Promise<void> {
  for await (const page of readInPages(pairs, PAIRS_PER_PAGE)) {
    const left = page.filter((found) => !found.data().tallied);
    if (left.length === 0) continue;
    await transact(async (transaction) => {
      const memberIds = left.flatMap((found) => found.data().members);
      const lists = await ListEdit.read(transaction, memberIds);
      for (const found of left) {
        const { announce_at, ...stored } = found.data() as EarlierPair;
        const pair = { ...stored, announce_at: announce_at?.toMillis() };
        for (const id of pair.members) lists.change(id, (list) => withPair(list, pair, id));
        const by = soleLiker(pair);
        transaction.update(found.ref, {
          tallied: tallyLabels(pair),
          announce_at: FieldValue.delete(),
          ...(by !== undefined && !pair.sent_like && { sent_like: { by, at: null } }),
        });
      }
      lists.write();
    });
  }
}

async function deleteEarlierLists(): Promise<void> {
  for await (const page of readInPages(relationLists.select(), 400)) {
    const batch = db.batch();
    for (const { id, ref } of page) if (id.includes('_')) batch.delete(ref);
    await batch.commit();
  }
}

/**
 * Earlier formats stored each member's tally, and spread their relations over five documents. Both
 * are derived afresh from the pairs, and each like is listed as sent, without a time.
 */
export async function repackPairs(): Promise<void> {
  await listPairs();
  await deleteEarlierLists();
  await db.recursiveDelete(db.collection('tallies'));
}
