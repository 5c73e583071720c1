import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'firebase-admin/firestore';
import { MEGABYTE } from '../../shared/limits';
import type { ClosingLine } from '../chat/chat-store';
import { prepareEndMatches } from '../chat/match-lifecycle';
import type { Pair, PairChange } from './pairs';
import { type ListEdit, transactOnLists } from './relations/list-edit';
import { readPairs } from './relations/read-pairs';
import type { RelationList } from './relations/relation-list';
import { savePairs } from './relations/save-pairs';

/** Few enough that the others' relation lists are locked only briefly. */
export const PAIRS_PER_TRANSACTION = 50;
/** Of the others' lists. Firestore refuses a commit of more than 10 MiB. */
const BYTES_PER_TRANSACTION = 6 * MEGABYTE;
const BYTES_PER_PASS = 12;

interface Options {
  /** Left for the other member of a match that ends. */
  closingLine?: ClosingLine;
  /** What else each commit does to the member's own list. */
  changeOwnList?: (list: RelationList, changes: PairChange[]) => RelationList;
  savesUnchanged?: boolean;
}

/** The first of these members, as many as one commit can write the lists of. */
function fitting(otherIds: number[], lists: ListEdit): number[] {
  let bytes = 0;
  return otherIds.filter((id) => {
    const { entries, passes = [] } = lists.of(id);
    return (bytes += entries.length + BYTES_PER_PASS * passes.length) <= BYTES_PER_TRANSACTION;
  });
}

/**
 * Changes a member's pairs with these others, and ends the chat of any that is no longer matched. Each
 * commits whole, and a throw stops the rest.
 */
export async function changePairs(
  memberId: number,
  otherIds: number[],
  change: (pair: Pair, otherId: number) => Pair,
  now: Date,
  { closingLine, changeOwnList, savesUnchanged }: Options = {},
): Promise<void> {
  async function changeSome(transaction: Transaction, next: number[]) {
    const couples = next.map((id): [number, number] => [memberId, id]);
    const { pairs, lists } = await readPairs(transaction, couples);
    const ids = fitting(next, lists);
    const changes = ids
      .map((id, index) => ({ before: pairs[index]!, after: change(pairs[index]!, id) }))
      .filter(({ before, after }) => savesUnchanged ?? !isDeepStrictEqual(before, after));
    const ended = changes.flatMap(({ before, after }) =>
      before.matched && !after.matched ? (before.match_id ?? []) : [],
    );
    const endMatches = await prepareEndMatches(transaction, ended, now, closingLine);
    endMatches();
    if (changeOwnList) lists.change(memberId, (list) => changeOwnList(list, changes));
    savePairs(lists, changes, now);
    return ids.length;
  }
  for (let start = 0; start < otherIds.length;) {
    const next = otherIds.slice(start, start + PAIRS_PER_TRANSACTION);
    start += await transactOnLists([memberId, ...next], (each) => changeSome(each, next));
  }
}
