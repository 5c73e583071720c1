// A profile as the admins' users table searches it. It commits with the profile.
import type { Transaction } from 'firebase-admin/firestore';
import { appendChange } from '../../platform/replica/log';
import { searchKey } from '../../platform/search-key';
import type { Gender } from '../../shared/options';
import type { Profile } from './profile';

export const PROFILE_DIRECTORY = { name: 'profileDirectory', format: 2 };

/** Only what the filters compare, folded ahead of time. */
export interface ProfileRow {
  name: string;
  gender: Gender | null;
  dob: string | null;
  goal: string;
}

type Packed = [string, Gender | null, string | null, string];

export function encodeProfile({ answers }: Pick<Profile, 'answers'>): Buffer {
  const { display_name, gender, dob, relationship_goal } = answers;
  const packed: Packed = [
    searchKey(display_name ?? ''),
    gender,
    dob,
    searchKey(relationship_goal ?? ''),
  ];
  return Buffer.from(JSON.stringify(packed));
}

export function decodeProfile(bytes: Buffer): ProfileRow {
  const [name, gender, dob, goal] = JSON.parse(bytes.toString()) as Packed;
  return { name, gender, dob, goal };
}

export function appendProfileToDirectory(
  transaction: Transaction,
  before: Profile,
  profile: Profile,
): void {
  const bytes = encodeProfile(profile);
  if (bytes.equals(encodeProfile(before)) && before.version > 0) return;
  appendChange(PROFILE_DIRECTORY, transaction, { id: profile.id, version: profile.version, bytes });
}

export function removeProfileFromDirectory(transaction: Transaction, { id, version }: Profile) {
  appendChange(PROFILE_DIRECTORY, transaction, { id, version: version + 1, bytes: null });
}
