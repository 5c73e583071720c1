// The users table needs substring filters and a total, which Firestore cannot give, so it searches
// two replicas. They are apart so that a sign-in reads no profile, and a profile save no account.
import type { AccountRow } from '../../../members/auth/directory-row';
import type { ProfileRow } from '../../../members/profiles/directory-row';
import { searchKey } from '../../../platform/search-key';
import { ageOn, utcDay } from '../../../shared/age';
import type { UserQuery } from '../../../shared/api/admin';
import { normalizeEmail } from '../../../shared/email';
import { DAY_MS } from '../../../shared/limits';

type Test<Row> = (row: Row) => boolean;

function accountTests(query: UserQuery, now: Date): Test<AccountRow>[] {
  const tests: Test<AccountRow>[] = [];
  const { role, last_active_days: days } = query;
  const email = query.email && normalizeEmail(query.email);
  const ip = query.ip?.toLowerCase();
  if (role && role !== 'all') tests.push((row) => row.role === role);
  if (email) tests.push((row) => row.email.includes(email));
  if (ip) tests.push((row) => row.lastLoginIp?.toLowerCase().includes(ip) ?? false);
  if (days !== undefined) {
    // Activity is recorded once per UTC day, so whole days are all that can be compared.
    const since = Date.parse(utcDay(now)) - days * DAY_MS;
    tests.push((row) => row.lastActiveAt !== null && row.lastActiveAt >= since);
  }
  return tests;
}

function profileTests(query: UserQuery, now: Date): Test<ProfileRow>[] {
  const tests: Test<ProfileRow>[] = [];
  const { gender, age } = query;
  const name = query.name && searchKey(query.name);
  const goal = query.goal && searchKey(query.goal);
  if (gender && gender !== 'all') tests.push((row) => row.gender === gender);
  if (name) tests.push((row) => row.name.includes(name));
  if (goal) tests.push((row) => row.goal.includes(goal));
  if (age !== undefined) {
    // Only two birth years can give this age, which spares nearly every row the full calculation.
    const years = [age, age + 1].map((back) => String(now.getUTCFullYear() - back));
    tests.push(
      ({ dob }) => dob !== null && years.includes(dob.slice(0, 4)) && ageOn(dob, now) === age,
    );
  }
  return tests;
}

/** The asked-for page of the accounts that pass every filter, and how many do. */
export function searchDirectory(
  accounts: readonly AccountRow[],
  profiles: ReadonlyMap<number, ProfileRow>,
  query: UserQuery,
  now: Date,
): { page: AccountRow[]; total: number } {
  const ofAccount = accountTests(query, now);
  const ofProfile = profileTests(query, now);
  const found = accounts.filter((account) => {
    if (!ofAccount.every((test) => test(account))) return false;
    if (ofProfile.length === 0) return true;
    const profile = profiles.get(account.id);
    return profile !== undefined && ofProfile.every((test) => test(profile));
  });
  const page = found.slice(query.offset, query.offset + query.limit).map((row) => ({ ...row }));
  return { page, total: found.length };
}
