import { type Query, Timestamp } from 'firebase-admin/firestore';
import { accounts } from '../../1-members/auth/accounts';
import { route } from '../../platform/http/route';
import { utcDay } from '../../shared/age';
import type { Reply } from '../../shared/api/contract';
import { DAY_MS } from '../../shared/limits';
import { everyoneWaiting } from '../waitlist/admit';

type Stats = Reply<'GET /v1/stats/community'>;

// A count bills one read per 1,000 accounts. Below that it is as cheap as any read and stays
// live; above it the figures are shown rounded anyway.
const CACHE_FROM_ACCOUNTS = 1000;
const CACHE_MS = 10 * 60_000;
let cached: { stats: Stats; until: number } | undefined;

const count = async (query: Query) => (await query.count().get()).data().count;

export const communityStats = route('GET /v1/stats/community', async ({ now }) => {
  if (cached && now.getTime() < cached.until) return cached.stats;
  const monthAgo = Timestamp.fromMillis(now.getTime() - 30 * DAY_MS);
  const midnight = Timestamp.fromDate(new Date(utcDay(now)));
  const [all, waiting, joined, active] = await Promise.all([
    count(accounts),
    count(everyoneWaiting),
    count(accounts.where('created_at', '>=', monthAgo)),
    count(accounts.where('last_active_at', '>=', midnight)),
  ]);
  // Nobody can meet those on the waitlist. The two other counts cannot tell them apart, and are only capped.
  const total_users = all - waiting;
  const stats = {
    total_users,
    new_users_30d: Math.min(joined, total_users),
    active_today: Math.min(active, total_users),
  };
  if (all >= CACHE_FROM_ACCOUNTS) cached = { stats, until: now.getTime() + CACHE_MS };
  return stats;
});
