import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'firebase-admin/firestore';
import { conversationsOf, inboxRef, matchRef } from '../../dating/chat/chat-store';
import { otherIn, type Pair, pairsOf } from '../../dating/matching/pairs';
import {
  EMPTY_LIST,
  forEachEntry,
  RELATION,
  relationListRef,
} from '../../dating/matching/relations/relation-list';
import { relationBits } from '../../dating/matching/relations/save-pairs';
import { tallyLabels } from '../../dating/matching/relations/tallies';
import { accounts } from '../../members/auth/accounts';
import { recoveriesOf } from '../../members/auth/recovery/recovery-store';
import { accessRef } from '../../platform/access';
import { readAll } from '../../platform/firebase';
import { caseRowOf, readCase } from '../../safety/moderation/cases/case-queue';
import { inspectEach, problemsOf } from './snapshot';

async function countersDiffer(transaction: Transaction, id: number): Promise<boolean> {
  const [inbox, { docs }] = await Promise.all([
    transaction.get(inboxRef(id)),
    transaction.get(conversationsOf(id)),
  ]);
  const chats = docs.map((chat) => chat.data());
  return (inbox.data()?.matches ?? 0) !== chats.filter(({ opened }) => !opened).length;
}

async function relationListDiffers(
  transaction: Transaction,
  id: number,
  pairs: Pair[],
): Promise<boolean> {
  const list = (await transaction.get(relationListRef(id))).data() ?? EMPTY_LIST;
  const expected = new Map(pairs.map((pair) => [otherIn(pair, id), relationBits(pair, id)]));
  for (const otherId of list.passes ?? []) {
    const bits = expected.get(otherId) ?? 0;
    if (bits & (RELATION.liked | RELATION.passed)) return true;
    expected.set(otherId, bits | RELATION.passed);
  }
  const stored = new Map<number, number>();
  forEachEntry(list, (otherId, bits) => stored.set(otherId, bits));
  return !isDeepStrictEqual(stored, new Map([...expected].filter(([, bits]) => bits !== 0)));
}

async function lacksMatch(transaction: Transaction, pairs: Pair[]): Promise<boolean> {
  const mutual = pairs.filter((pair) => pair.matched || pair.liked_by.length === 2);
  const found = await readAll(
    transaction,
    mutual.map(({ match_id }) => matchRef(match_id ?? 0)),
  );
  return found.some((match) => match?.status !== 'active');
}

async function caseDiffers(transaction: Transaction, id: number): Promise<boolean> {
  const { row, open } = await readCase(transaction, id);
  return row ? !isDeepStrictEqual(row, caseRowOf(row, open)) : open.length > 0;
}

async function recoveryDiffers(transaction: Transaction, id: number): Promise<boolean> {
  const [access, { docs }] = await Promise.all([
    transaction.get(accessRef(id)),
    transaction.get(recoveriesOf(id)),
  ]);
  const pending = docs.filter((each) => each.data().outcome === null).map((each) => each.id);
  return pending.join() !== (access.data()?.recovery_id ?? '');
}

/** What is derived for each member equals what it derives from. */
export const checkMembers = () =>
  inspectEach(accounts, async (account, transaction) => {
    const id = Number(account.id);
    const pairs = (await transaction.get(pairsOf(id))).docs.map((pair) => pair.data());
    return problemsOf(`member ${id}`, {
      'the counters differ from a recount': await countersDiffer(transaction, id),
      'the packed decisions differ from the pairs': await relationListDiffers(
        transaction,
        id,
        pairs,
      ),
      'the tally differs from the pairs': pairs.some(
        (pair) => !isDeepStrictEqual(pair.tallied, tallyLabels(pair)),
      ),
      'the case differs from the open flags': await caseDiffers(transaction, id),
      'the access document names the wrong move of address': await recoveryDiffers(transaction, id),
      'a mutual like has no match': await lacksMatch(transaction, pairs),
    });
  });
