import { type Account, accountRef } from '../../../functions/src/members/auth/accounts';
import type { Profile } from '../../../functions/src/members/profiles/profile';
import { profileRef } from '../../../functions/src/members/profiles/profile-store';
import { db } from '../../../functions/src/platform/firebase';
import { DAY_MS } from '../../../functions/src/shared/limits';
import { accountDirectory } from '../../../functions/src/staff/admin/directory/account-directory';
import { profileDirectory } from '../../../functions/src/staff/admin/directory/profile-directory';
import { progress } from '../../local/output';
import { member } from '../matching/population';

export interface Person {
  account: Pick<Account, 'id' | 'email' | 'last_login_ip'>;
  profile: Profile | undefined;
}

const NAMES = [
  'Amara',
  'Bjørn',
  'Chloé',
  'Dmitri',
  'Eun-ji',
  'Farid',
  'Grace',
  'Hiro',
  'Inês',
  'Jo',
];
const PEOPLE_PER_BATCH = 250;

/** The same person for the same index. One in ten has signed up and saved nothing. */
export function person(index: number, now: number) {
  const profile = member(index);
  const display_name = `${NAMES[index % NAMES.length]} ${index.toString(36)}`;
  const lastLogin = new Date(now - (index % 90) * DAY_MS);
  return {
    account: {
      id: profile.id,
      version: 1,
      email: `member${index}@mail${index % 7}.example`,
      created_at: new Date(now - 90 * DAY_MS - index * 60_000),
      last_login_at: lastLogin,
      last_login_ip: `198.51.100.${index % 256}`,
      last_active_at: lastLogin,
    },
    profile:
      Math.floor(index / NAMES.length) % 10 === 9
        ? undefined
        : { ...profile, answers: { ...profile.answers, display_name } },
  };
}

/** Stores accounts and profiles, and leaves the directory as a compaction does. */
export async function seedPeople(people: Person[]): Promise<void> {
  for (let start = 0; start < people.length; start += PEOPLE_PER_BATCH) {
    const batch = db.batch();
    for (const { account, profile } of people.slice(start, start + PEOPLE_PER_BATCH)) {
      batch.set(db.doc(accountRef(account.id).path), account);
      if (profile) batch.set(profileRef(account.id), profile);
    }
    await batch.commit();
    if (start > 0 && start % 20_000 === 0) progress(`${start}…`);
  }
  progress('Building the directory…');
  for (const directory of [accountDirectory, profileDirectory]) {
    await directory.rebuild();
    await directory.compact(new Date(Date.now() + DAY_MS));
  }
}
