// Whether a fingerprint counts, and as what, is worked out from the profile and the bans each time. So a
// ban or its lifting applies at once, and the job only has to delete what no longer counts.
import type { Timestamp } from 'firebase-admin/firestore';
import { accessRef } from '../../platform/access';
import { readAll, type Reader } from '../../platform/firebase';
import { addressBanRef, isKept } from '../auth/address-bans';
import {
  type Fingerprints,
  photoIdOf,
  type StoredFingerprint,
} from '../profiles/fingerprint-store';
import type { StoredMedia } from '../profiles/profile';
import { profileRef } from '../profiles/profile-store';

export type PhotoState = 'live' | 'banned' | 'removed';

export interface PhotoOwner {
  media: StoredMedia[];
  /** Its end is null while the banned account exists. */
  ban: { until: Timestamp | null } | null;
}

export async function readOwner(reader: Reader, memberId: number, now: Date): Promise<PhotoOwner> {
  const [profile, access, ban] = await readAll(reader, [
    profileRef(memberId),
    accessRef(memberId),
    addressBanRef(memberId),
  ]);
  const media = profile?.media ?? [];
  if (access) return { media, ban: access.restriction?.kind === 'ban' ? { until: null } : null };
  // An operator lifts a deleted account's ban by parting it from its mailbox.
  const isInForce =
    ban?.restriction?.kind === 'ban' && ban.mailboxes.length > 0 && isKept(ban, now);
  return { media, ban: isInForce ? { until: ban.expires_at } : null };
}

export const retentionsInForce = ({ retentions }: Fingerprints, now: Date) =>
  Object.entries(retentions).filter(([, { until }]) => until.toMillis() > now.getTime());

/** Null for a photo that its owner has deleted, or that is only waiting for the job. */
export function stateOf(
  { photo_id }: StoredFingerprint,
  stored: Fingerprints,
  { media, ban }: PhotoOwner,
  now: Date,
): PhotoState | null {
  if (retentionsInForce(stored, now).some(([, each]) => each.removed && each.photo_id === photo_id))
    return 'removed';
  if (ban) return 'banned';
  return media.some((item) => photoIdOf(item) === photo_id) ? 'live' : null;
}
