import { db, readAll } from '../../../platform/firebase';
import { route } from '../../../platform/http/route';
import { iso } from '../../../platform/times';
import { mayActOn } from '../../../shared/moderation';
import { pick } from '../../../shared/records';
import { loadIsOwnAccount } from '../authority';
import { readPage } from '../paging';
import { flagQueue, flagRef } from './flag-store';

export const listFlags = route('GET /v1/admin/flags', async ({ caller, query, now }) => {
  const ordered = flagQueue
    .where('reported_user_id', '!=', caller.id)
    .orderBy('round')
    .orderBy('created_at')
    .orderBy('reported_user_id');
  const [page, isOwn] = await Promise.all([
    readPage(flagQueue, ordered, query),
    loadIsOwnAccount(caller, now),
  ]);
  const rows = page.filter(({ reported_user_id }) => !isOwn(reported_user_id));

  // The queue withholds the reason of a report about staff. Whoever may judge it gets it here.
  const withheld = rows.filter(
    ({ reason, reported_user_id: id, reported_role: role }) =>
      reason === null && mayActOn(caller, { id, role }),
  );
  const found = await readAll(
    db,
    withheld.map(({ id }) => flagRef(id)),
  );
  const reasons = new Map(found.map((flag) => [flag?.id, flag?.reason]));

  return rows.map((row) => ({
    ...pick(row, ['id', 'type', 'automatic']),
    ...pick(row, ['reported_user_id', 'reported_email', 'reported_name', 'reported_role']),
    signal: row.signal ?? null,
    reason: row.reason ?? reasons.get(row.id) ?? null,
    created_at: iso(row.created_at),
  }));
});
