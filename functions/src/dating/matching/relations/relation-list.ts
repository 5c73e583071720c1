// A member's side of all their pairs, packed into one document so that a feed need not read a
// document for each decision. It also holds all else that a decision changes, so that a pass is one write.
import type { Timestamp } from 'firebase-admin/firestore';
import { collection, db } from '../../../platform/firebase';
import type { Usage } from '../../../platform/quota';

export const RELATION = {
  liked: 1,
  passed: 2,
  /** Together with `liked`, a match. */
  likesMe: 4,
  /** Blocked either way, or unmatched. */
  closed: 8,
  blockedByMe: 16,
  /** Their like came with a comment, or points at a prompt or a photo. */
  noted: 32,
  /** Their like came with a comment. */
  commented: 64,
} as const;

export interface RelationList {
  /** Each entry is the other member's id and a byte of RELATION bits. */
  entries: Buffer;
  /**
   * The passes that no pair holds, oldest first. Its index finds those who have passed on a member.
   * A pass moves into its pair as soon as that is saved for any other reason.
   */
  passes?: number[];
  /** By the liker's id: when to tell the member of a like that they have not seen, in Unix milliseconds. */
  unannounced?: Record<number, number>;
  /** The member has been told of likes, and is told of no more before then. In Unix milliseconds. */
  quiet_until?: number;
  /** When the job next looks at `unannounced`. */
  announce_at?: Timestamp;
  /** What the member has used of the limit on decisions. */
  quota?: Usage;
  /** By the day since 1970, what their decisions add to the funnel. */
  funnel?: Record<number, { decided: number; likes_seen: number }>;
}

const ID_BYTES = 6;
const ENTRY_BYTES = ID_BYTES + 1;
/** Decisions stop here, which leaves a document of 1 MiB room for blocks. */
export const MOST_ENTRIES = 120_000;

export const EMPTY_LIST: RelationList = { entries: Buffer.alloc(0) };

export const relationLists = collection<RelationList>('relations');
export const relationListRef = (memberId: number) => relationLists.doc(String(memberId));
export const listsPassingOn = (memberId: number) =>
  relationLists.where('passes', 'array-contains', memberId);

export type Relations = Pick<RelationList, 'entries' | 'unannounced'>;

/** For a search, which has no use for the fields that are slow to decode. */
export async function loadRelations<const Ids extends number[]>(...memberIds: Ids) {
  const fieldMask = ['entries', 'unannounced'];
  const refs = memberIds.map(relationListRef);
  const found = refs.length > 0 ? await db.getAll(...refs, { fieldMask }) : [];
  return found.map((each) => each.data() ?? EMPTY_LIST) as { [I in keyof Ids]: Relations };
}

export const isFull = ({ entries }: Relations) => entries.length >= MOST_ENTRIES * ENTRY_BYTES;

export function forEachEntry(
  { entries }: Relations,
  visit: (otherId: number, bits: number) => void,
): void {
  for (let at = 0; at < entries.length; at += ENTRY_BYTES) {
    visit(entries.readUIntLE(at, ID_BYTES), entries.readUInt8(at + ID_BYTES));
  }
}

export function idsWhere(list: Relations, isWanted: (bits: number) => unknown): number[] {
  const ids: number[] = [];
  forEachEntry(list, (id, bits) => isWanted(bits) && ids.push(id));
  return ids;
}

/** The ids of the entries that have any of these bits. */
export const idsIn = (list: Relations, wanted = ~0) => idsWhere(list, (bits) => bits & wanted);

/** Where the id's entry starts, or else the end. */
function placeOf(entries: Buffer, otherId: number): number {
  const id = Buffer.alloc(ID_BYTES);
  id.writeUIntLE(otherId, 0, ID_BYTES);
  let at = entries.indexOf(id);
  while (at > 0 && at % ENTRY_BYTES !== 0) at = entries.indexOf(id, at + 1);
  return at < 0 ? entries.length : at;
}

export const bitsIn = ({ entries }: Relations, otherId: number) =>
  entries[placeOf(entries, otherId) + ID_BYTES] ?? 0;

export const loadBits = async (memberId: number, otherId: number) =>
  bitsIn((await loadRelations(memberId))[0], otherId);

/** A list with these entries, of which those without bits are left out. */
export function packEntries(all: Iterable<readonly [otherId: number, bits: number]>): Buffer {
  const kept = [...all].filter(([, bits]) => bits !== 0);
  const entries = Buffer.alloc(kept.length * ENTRY_BYTES);
  let at = 0;
  for (const [otherId, bits] of kept)
    at = entries.writeUInt8(bits, entries.writeUIntLE(otherId, at, ID_BYTES));
  return entries;
}

/** Replaces the entry for an id. No bits means no entry. */
export function withEntry(list: RelationList, otherId: number, bits: number): RelationList {
  const { entries } = list;
  const at = placeOf(entries, otherId);
  const [head, tail] = [entries.subarray(0, at), entries.subarray(at + ENTRY_BYTES)];
  return { ...list, entries: Buffer.concat([head, packEntries([[otherId, bits]]), tail]) };
}
