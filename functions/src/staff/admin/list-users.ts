import type { AccountRow } from '../../members/auth/directory-row';
import { ownMediaView } from '../../members/profiles/media-views';
import type { Profile } from '../../members/profiles/profile';
import { profileRef } from '../../members/profiles/profile-store';
import { ageOf } from '../../members/profiles/profile-views';
import { db, readAll } from '../../platform/firebase';
import { route } from '../../platform/http/route';
import type { UserRow } from '../../shared/api/admin';
import { pick } from '../../shared/records';
import { accountDirectory } from './directory/account-directory';
import { profileDirectory } from './directory/profile-directory';
import { searchDirectory } from './directory/search-directory';

function userRowView(account: AccountRow, profile: Profile | undefined, now: Date): UserRow {
  const { lastLoginAt } = account;
  return {
    ...pick(account, ['id', 'email', 'role']),
    created_at: new Date(account.createdAt).toISOString(),
    last_login_at: lastLoginAt === null ? null : new Date(lastLoginAt).toISOString(),
    last_login_ip: account.lastLoginIp,
    profile: profile
      ? {
          id: profile.id,
          ...pick(profile.answers, ['display_name', 'gender', 'relationship_goal']),
          age: ageOf(profile, now),
        }
      : null,
    media: profile ? ownMediaView(profile).filter((item) => item.primary) : [],
  };
}

export const listUsers = route('GET /v1/admin/users', async ({ query, now }) => {
  const [accounts, profiles] = await Promise.all([
    accountDirectory.read(),
    profileDirectory.read(),
  ]);
  const { page, total } = searchDirectory(accounts.newestFirst(), profiles.byId, query, now);
  const ids = page.map(({ id }) => id).filter((id) => profiles.byId.has(id));
  const stored = new Map((await readAll(db, ids.map(profileRef))).map((each) => [each?.id, each]));
  return { items: page.map((account) => userRowView(account, stored.get(account.id), now)), total };
});
