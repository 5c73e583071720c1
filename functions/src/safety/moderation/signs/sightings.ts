// Who has had one photo or text, and since when. It is what links accounts, and what says who was first.
import type { DocumentSnapshot, Timestamp } from 'firebase-admin/firestore';
import { collection } from '../../../platform/firebase';
import type { SharedKind } from '../../../shared/moderation';

export interface Sighting {
  member_id: number;
  /** A text's keyed hash, or the name that copies of one photo share. */
  group: string;
  kind: SharedKind;
  since: Timestamp;
  /** An opening line counts for a week from each time that it is sent. */
  used_at: Timestamp;
  /** Each upload of the photo, oldest first. */
  media_ids: number[];
  /** Whose ban, or whose removed photo, made this one a known photo. */
  known_from?: number[];
  /** Where an opening line was first used. */
  sent: { to: number } | { match_id: number; message_id: number } | null;
  expires_at: Timestamp;
}

/** With the time of its commit, which orders two that began in the same millisecond. */
export type Holder = Sighting & { stored_at: Timestamp };

export const sightings = collection<Sighting>('sightings');
export const sightingRef = ({ member_id, group }: Pick<Sighting, 'member_id' | 'group'>) =>
  sightings.doc(`${member_id}_${group}`);

const compare = (a: Timestamp, b: Timestamp) =>
  a.seconds - b.seconds || a.nanoseconds - b.nanoseconds;
export const byArrival = (a: Holder, b: Holder) =>
  compare(a.since, b.since) || compare(a.stored_at, b.stored_at) || a.member_id - b.member_id;

/** Firestore deletes an expired document only within a day or so. */
export function holdersIn(found: DocumentSnapshot<Sighting>[], now: Date): Holder[] {
  return found.flatMap((each) => {
    const [sighting, stored_at] = [each.data(), each.createTime];
    const isKept = sighting && stored_at && sighting.expires_at.toMillis() > now.getTime();
    return isKept ? { ...sighting, stored_at } : [];
  });
}

/** Of a large wave, only the two ends are read: who began it, and who came last. */
const ENDS = { earliest: 10, latest: 200 } as const;

/** In the order of arrival. `wanted` are among them however large the group is. */
export async function loadHolders(
  group: string,
  now: Date,
  wanted: number[] = [],
): Promise<Holder[]> {
  const inGroup = sightings.where('group', '==', group);
  const found: DocumentSnapshot<Sighting>[] = (
    await inGroup.orderBy('since', 'desc').limit(ENDS.latest).get()
  ).docs;
  if (found.length === ENDS.latest) {
    found.push(
      ...(await inGroup.orderBy('since').limit(ENDS.earliest).get()).docs,
      ...(await Promise.all(wanted.map((member_id) => sightingRef({ member_id, group }).get()))),
    );
  }
  return holdersIn([...new Map(found.map((each) => [each.id, each])).values()], now).sort(
    byArrival,
  );
}

export const loadSightingsOf = async (memberId: number, now: Date) =>
  holdersIn((await sightings.where('member_id', '==', memberId).get()).docs, now);
