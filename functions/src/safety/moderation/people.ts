import { accountRef } from '../../members/auth/accounts';
import { db, readAll } from '../../platform/firebase';
import type { Person } from '../../shared/schemas/moderation-views';

/** Logs hold ids only, so that erasing an account leaves no address in them. This adds it back. */
export async function loadPeople(ids: number[]): Promise<(id: number) => Person> {
  const found = await readAll(db, [...new Set(ids)].map(accountRef));
  const emails = new Map(found.map((account) => [account?.id, account?.email]));
  return (id) => ({ id, email: emails.get(id) ?? null });
}
