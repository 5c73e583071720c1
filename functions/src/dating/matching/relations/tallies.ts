// A member's tally is not stored. Each pair lists the counts that it belongs to, and Firestore counts
// the pairs. The relation lists add the passes that no pair holds, and the likes that are waiting.
import type { Query } from 'firebase-admin/firestore';
import { keysOf, recordOf } from '../../../shared/records';
import { EMPTY_TALLY, type Tally } from '../../ranking/ranking-signals';
import { decisionOf, isClosed, otherIn, type Pair, type PairChange, pairs } from '../pairs';
import {
  EMPTY_LIST,
  idsWhere,
  listsPassingOn,
  RELATION,
  relationListRef,
  type Relations,
} from './relation-list';

const COUNTS = keysOf(EMPTY_TALLY);
const LABELLED = ['decided', 'likes', 'judged', 'liked'] as const;

export const addTallies = (a: Tally, b: Tally, sign = 1): Tally =>
  recordOf(COUNTS, (name) => a[name] + sign * b[name]);

/**
 * Being blocked or unmatched counts as the other's leaving does, so an export shows neither. One's
 * own block takes nothing away, or blocking someone would tell whether they had passed.
 */
export function tallyOf(pair: Pair, memberId: number): Tally {
  if (pair.unmatched || pair.blocks.some(({ by }) => by !== memberId)) return EMPTY_TALLY;
  const onCards = pair.matched ? { ...pair, ...pair.before_event } : pair;
  const [own, theirs] = [memberId, otherIn(pair, memberId)].map((id) => decisionOf(onCards, id));
  return {
    decided: Number(own !== null),
    likes: Number(own === 'like'),
    judged: Number(theirs !== null),
    liked: Number(theirs === 'like'),
    waiting: Number(theirs === 'like' && own === null && !pair.matched && !isClosed(pair)),
  };
}

export const tallyChange = ({ before, after }: PairChange, memberId: number) =>
  addTallies(tallyOf(after, memberId), tallyOf(before, memberId), -1);

const labelOf = (memberId: number, name: keyof Tally) => `${memberId}_${name}`;

/** What a pair's `tallied` must hold. */
export const tallyLabels = (pair: Pair) =>
  pair.members.flatMap((id) => {
    const tally = tallyOf(pair, id);
    return LABELLED.filter((name) => tally[name] > 0).map((name) => labelOf(id, name));
  });

const ANSWERED_OR_CLOSED = RELATION.liked | RELATION.passed | RELATION.closed;

export const countWaiting = (list: Relations) =>
  idsWhere(list, (bits) => bits & RELATION.likesMe && !(bits & ANSWERED_OR_CLOSED)).length;

/** Costs a read for each 1,000 documents that it counts. */
const count = async (query: Query) => (await query.count().get()).data().count;

export async function loadTally(memberId: number): Promise<Tally> {
  const [stored, passesReceived, ...counts] = await Promise.all([
    relationListRef(memberId).get(),
    count(listsPassingOn(memberId)),
    ...LABELLED.map((name) =>
      count(pairs.where('tallied', 'array-contains', labelOf(memberId, name))),
    ),
  ]);
  const list = stored.data() ?? EMPTY_LIST;
  const inPairs = recordOf(LABELLED, (name) => counts[LABELLED.indexOf(name)]!);
  return {
    ...inPairs,
    decided: inPairs.decided + (list.passes?.length ?? 0),
    judged: inPairs.judged + passesReceived,
    waiting: countWaiting(list),
  };
}
