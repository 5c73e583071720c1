import { setImmediate as giveWay } from 'node:timers/promises';
import type { Timestamp } from 'firebase-admin/firestore';
import { db, readAll } from '../../platform/firebase';
import {
  type Fingerprints,
  fingerprintsRef,
  type StoredFingerprint,
  withBlanks,
} from '../profiles/fingerprint-store';
import type { Appearance } from './image/appearance';
import { compare, isSamePhoto, MOST_OF_A_PHOTO } from './image/fingerprint';
import { photoIndex } from './photo-index';
import { type PhotoState, readOwner, stateOf } from './photo-states';

export interface PhotoMatch {
  member_id: number;
  media_id: number;
  first_seen_at: Timestamp;
  state: PhotoState;
  /** It covers only part of the upload. */
  is_part?: true;
  /** The upload covers only part of it. */
  shows_more?: true;
}

type Alike = StoredFingerprint & { overlap: Pick<PhotoMatch, 'is_part' | 'shows_more'> };

function ifAlike(photo: StoredFingerprint, appearance: Appearance): Alike[] {
  const comparison = compare(photo.bytes, appearance);
  if (!isSamePhoto(comparison)) return [];
  const overlap: Alike['overlap'] = {
    ...(comparison.ofFresh < MOST_OF_A_PHOTO && { is_part: true }),
    ...(comparison.ofStored < MOST_OF_A_PHOTO && { shows_more: true }),
  };
  return [{ ...photo, overlap }];
}

async function thatCount(
  member_id: number,
  stored: Fingerprints,
  photos: Alike[],
  now: Date,
): Promise<PhotoMatch[]> {
  const owner = await readOwner(db, member_id, now);
  return photos.flatMap((photo) => {
    const { media_id, first_seen_at } = photo;
    const state = stateOf(photo, stored, owner, now);
    return state ? [{ member_id, media_id, first_seen_at, state, ...photo.overlap }] : [];
  });
}

/**
 * Other members' copies of a photo, and the uploader's own that staff removed, the oldest first. It sees
 * every fingerprint that was committed before the call, so of two uploads at once one finds the other.
 */
export async function findMatches(
  uploaderId: number,
  appearance: Appearance,
  now: Date,
): Promise<PhotoMatch[]> {
  const candidates = (await photoIndex.read()).candidatesFor(appearance.keypoints);
  const photoIds = new Set(candidates.map(({ photoId }) => photoId));
  const memberIds = [...new Set([uploaderId, ...candidates.map(({ memberId }) => memberId)])];
  const documents = await readAll(db, memberIds.map(fingerprintsRef));

  const alike: { id: number; stored: Fingerprints; photos: Alike[] }[] = [];
  for (const [index, id] of memberIds.entries()) {
    await giveWay();
    const stored = withBlanks(documents[index]);
    const photos = stored.photos
      .filter(({ photo_id }) => photoIds.has(photo_id))
      .flatMap((photo) => ifAlike(photo, appearance));
    // The uploader is always among them, so that a match takes no more round trips than none.
    if (photos.length > 0 || id === uploaderId) alike.push({ id, stored, photos });
  }
  const matches = await Promise.all(
    alike.map(({ id, stored, photos }) => thatCount(id, stored, photos, now)),
  );
  return matches
    .flat()
    .filter(({ member_id, state }) => member_id !== uploaderId || state === 'removed')
    .sort((a, b) => a.first_seen_at.toMillis() - b.first_seen_at.toMillis());
}
