import type { AccountRow } from '../../members/auth/directory-row';
import { ownMediaView } from '../../members/profiles/media-views';
import type { Profile } from '../../members/profiles/profile';
import { profileRef } from '../../members/profiles/profile-store';
import { ageOf } from '../../members/profiles/profile-views';
import {
  accessRef,
  activeHold,
  activeRestriction,
  activeWait,
  type StoredAccess,
} from '../../platform/access';
import { db, readAll } from '../../platform/firebase';
import { route } from '../../platform/http/route';
import type { UserRow } from '../../shared/api/admin';
import { pick } from '../../shared/records';
import { accountDirectory } from './directory/account-directory';
import { profileDirectory } from './directory/profile-directory';
import { searchDirectory } from './directory/search-directory';

function standingOf(holder: Profile | StoredAccess | undefined, now: Date): UserRow['standing'] {
  if (!holder) return 'active';
  const restriction = activeRestriction(holder.restriction, now);
  if (restriction) return restriction.kind === 'ban' ? 'banned' : 'timeout';
  if (activeWait(holder, now)) return 'review';
  if (activeHold(holder, now)) return 'held';
  return holder.waiting ? 'waitlist' : 'active';
}

function userRowView(
  account: AccountRow,
  profile: Profile | undefined,
  access: StoredAccess | undefined,
  now: Date,
): UserRow {
  const { lastLoginAt } = account;
  return {
    ...pick(account, ['id', 'email', 'role']),
    standing: standingOf(profile ?? access, now),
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
  const ids = page.map(({ id }) => id);
  // A profile has a copy of its owner's standing, so each row costs one read.
  const bare = ids.filter((id) => !profiles.byId.has(id));
  const [found, accesses] = await Promise.all([
    readAll(db, ids.filter((id) => profiles.byId.has(id)).map(profileRef)),
    readAll(db, bare.map(accessRef)),
  ]);
  const profileOf = new Map(found.map((each) => [each?.id, each]));
  const accessOf = new Map(bare.map((id, index) => [id, accesses[index]]));
  const items = page.map((account) =>
    userRowView(account, profileOf.get(account.id), accessOf.get(account.id), now),
  );
  return { items, total };
});
