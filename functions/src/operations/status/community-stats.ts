import { type Query, Timestamp } from 'firebase-admin/firestore';
import { type Account, accounts } from '../../members/auth/accounts';
import { accessDocuments } from '../../platform/access';
import { db, readAll } from '../../platform/firebase';
import { route } from '../../platform/http/route';
import { utcDay } from '../../shared/age';
import type { Reply } from '../../shared/api/contract';
import { DAY_MS } from '../../shared/limits';
import { hasRank, ROLES } from '../../shared/roles';

type Stats = Reply<'GET /v1/stats/community'>;

// A count bills one read per 1,000 accounts. Below that it is as cheap as any read and stays
// live; above it the figures are shown rounded anyway.
const CACHE_FROM_ACCOUNTS = 1000;
const CACHE_MS = 10 * 60_000;
let cached: { stats: Stats; until: number } | undefined;

const count = async (query: Query) => (await query.count().get()).data().count;

/** They work here, and are not here to meet anyone. */
async function loadStaffWithoutProfile(): Promise<Account[]> {
  const staffRoles = ROLES.filter((role) => hasRank(role, 'moderator'));
  const { docs } = await accessDocuments.where('role', 'in', staffRoles).get();
  const refs = docs.filter((access) => !access.data().onboarded).map(({ id }) => accounts.doc(id));
  return (await readAll(db, refs)).flatMap((account) =>
    account && !account.waiting ? account : [],
  );
}

async function countMembers(
  staff: Account[],
  field: 'created_at' | 'last_active_at',
  since: number,
) {
  const recent = accounts.where(field, '>=', Timestamp.fromMillis(since));
  const [all, waiting] = await Promise.all([
    count(recent),
    count(recent.where('waiting', '==', true)),
  ]);
  const recentStaff = staff.filter((account) => (account[field]?.toMillis() ?? -1) >= since);
  return Math.max(0, all - waiting - recentStaff.length);
}

export const communityStats = route('GET /v1/stats/community', async ({ now }) => {
  if (cached && now.getTime() < cached.until) return cached.stats;
  const staff = await loadStaffWithoutProfile();
  const [total_users, new_users_30d, active_today] = await Promise.all([
    countMembers(staff, 'created_at', 0),
    countMembers(staff, 'created_at', now.getTime() - 30 * DAY_MS),
    countMembers(staff, 'last_active_at', Date.parse(utcDay(now))),
  ]);
  const stats = { total_users, new_users_30d, active_today };
  if (total_users >= CACHE_FROM_ACCOUNTS) cached = { stats, until: now.getTime() + CACHE_MS };
  return stats;
});
