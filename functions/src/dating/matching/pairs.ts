import type { Timestamp, Transaction } from 'firebase-admin/firestore';
import type { Profile } from '../../members/profiles/profile';
import { collection } from '../../platform/firebase';
import type { LikeNote } from '../../shared/schemas/profile-views';

export interface Block {
  by: number;
  at: Timestamp;
  /** The blocked member's name at the time, since the block hides their profile from then on. */
  name: string | null;
  /** On a block that has followed someone to another account: the id that the blocker knows. */
  listed_as?: number;
}

/** All that two members have decided about each other. As stored, it may lack a pass: see `readPairs`. */
export interface Pair {
  members: [number, number];
  liked_by: number[];
  passed_by: number[];
  blocks: Block[];
  /** Their latest match. It stays once ended, so that the chat can still be reported. */
  match_id: number | null;
  matched: boolean;
  /** One of them ended the match, so neither is shown to the other again. */
  unmatched: boolean;
  /** While an event's match lasts: what they had decided on cards, which is all that the ranking counts. */
  before_event?: Pick<Pair, 'liked_by' | 'passed_by'>;
  /** What came with the one like so far. See `withoutLapsed`. */
  note?: LikeNote & { by: number };
  /** Who sent that like, and when. The time is null in a like that is older than format 4. */
  sent_like?: { by: number; at: Timestamp | null };
  /** When to tell the other of that like, in Unix milliseconds. Only their relation list stores it. */
  announce_at?: number;
  /** Those who took back a like that the other had seen or been told of. */
  announced?: number[];
  /** By id, the name that each had when the other could first write to them, for a fraud warning. */
  names?: Record<number, string>;
  /** Labels by which the members' tallies are counted. See `tallyLabels`. */
  tallied?: string[];
}

export interface PairChange {
  before: Pair;
  after: Pair;
}

export const pairs = collection<Pair>('pairs');
export const pairRef = (a: number, b: number) => pairs.doc(`${Math.min(a, b)}_${Math.max(a, b)}`);
export const pairsOf = (memberId: number) => pairs.where('members', 'array-contains', memberId);

export function blankPair(a: number, b: number): Pair {
  return {
    members: [Math.min(a, b), Math.max(a, b)],
    liked_by: [],
    passed_by: [],
    blocks: [],
    match_id: null,
    matched: false,
    unmatched: false,
  };
}

/** As it is stored, or else blank. */
export async function loadPair(a: number, b: number, transaction?: Transaction): Promise<Pair> {
  const ref = pairRef(a, b);
  return (await (transaction ? transaction.get(ref) : ref.get())).data() ?? blankPair(a, b);
}

export const otherIn = ({ members: [a, b] }: Pair, memberId: number) => (memberId === a ? b : a);

export function decisionOf(pair: Pair, memberId: number): 'like' | 'pass' | null {
  if (pair.liked_by.includes(memberId)) return 'like';
  return pair.passed_by.includes(memberId) ? 'pass' : null;
}

export function withDecision(pair: Pair, memberId: number, decision: 'like' | 'pass' | null): Pair {
  const including = (ids: number[], included: boolean) => [
    ...ids.filter((id) => id !== memberId),
    ...(included ? [memberId] : []),
  ];
  const dropsKnownLike =
    pair.liked_by.includes(memberId) && decision !== 'like' && !pair.announce_at;
  return {
    ...pair,
    ...(dropsKnownLike && { announced: including(pair.announced ?? [], true) }),
    liked_by: including(pair.liked_by, decision === 'like'),
    passed_by: including(pair.passed_by, decision === 'pass'),
  };
}

export function withNameOf(pair: Pair, { id, answers: { display_name } }: Profile): Pair {
  return display_name ? { ...pair, names: { [id]: display_name, ...pair.names } } : pair;
}

/** Neither may see the other. */
export const isClosed = (pair: Pair) => pair.unmatched || pair.blocks.length > 0;

/** The member whose answer a like is waiting for. */
export function awaitedIn(pair: Pair): number | undefined {
  const [liker] = pair.liked_by;
  if (liker === undefined || isClosed(pair)) return undefined;
  const other = otherIn(pair, liker);
  return decisionOf(pair, other) === null ? other : undefined;
}

/** The sender of a like that is not a match. */
export const soleLiker = ({ liked_by }: Pair) => (liked_by.length === 1 ? liked_by[0] : undefined);

export function likedAt({ sent_like }: Pair, memberId: number): string | null {
  return (sent_like?.by === memberId && sent_like.at?.toDate().toISOString()) || null;
}

/** Dates a new like, and drops the date of one that has gone or become a match. */
export function withSentLike({ sent_like, ...pair }: Pair, at: Timestamp): Pair {
  const by = soleLiker(pair);
  if (by === undefined) return pair;
  return { ...pair, sent_like: sent_like?.by === by ? sent_like : { by, at } };
}

export function noteBy({ note }: Pair, memberId: number): LikeNote | null {
  if (note?.by !== memberId) return null;
  return { comment: note.comment, prompt_id: note.prompt_id, media_id: note.media_id };
}

/** A note goes with its like, with a block, and into the chat on a match. A pass leaves it, since that can be changed. */
export function withoutLapsed({ note, announce_at, before_event, ...pair }: Pair): Pair {
  const holdsNote = note && pair.liked_by.includes(note.by) && !pair.matched && !isClosed(pair);
  return {
    ...pair,
    ...(holdsNote && { note }),
    ...(before_event && pair.matched && { before_event }),
    ...(announce_at && awaitedIn(pair) !== undefined && { announce_at }),
  };
}

/**
 * What is left when one of the two deletes their profile. Blocks and unmatches stay, so that it is
 * no way back to someone. So does the id of an ended match, so that its chat can be reported.
 */
export function leftBy({ names, announced, ...pair }: Pair, memberId: number): Pair {
  const otherId = otherIn(pair, memberId);
  const otherName = names?.[otherId];
  const blocks = pair.blocks.map((each) => (each.by === memberId ? each : { ...each, name: null }));
  return {
    ...pair,
    liked_by: [],
    passed_by: [],
    matched: false,
    blocks,
    ...(otherName && { names: { [otherId]: otherName } }),
  };
}

/** A member's own side of a pair. Being blocked has to look as if the other had left. */
export function sideOf(stored: Pair, memberId: number) {
  const otherId = otherIn(stored, memberId);
  const pair = stored.blocks.some(({ by }) => by === otherId) ? leftBy(stored, otherId) : stored;
  const block = pair.blocks.find(({ by }) => by === memberId);
  return { otherId: block?.listed_as ?? otherId, decision: decisionOf(pair, memberId), block };
}
