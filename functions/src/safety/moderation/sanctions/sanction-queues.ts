import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import type { Account } from '../../../members/auth/accounts';
import { collection } from '../../../platform/firebase';
import { route } from '../../../platform/http/route';
import { iso, isoOrNull } from '../../../platform/times';
import type { SanctionRow } from '../../../shared/api/staff';
import type { SanctionQueueDocument } from '../../../shared/moderation-documents';
import { pick } from '../../../shared/records';
import { readPage } from '../paging';
import { openAppealOf, restricts, type Sanction } from './standing';

type QueuedSanction = SanctionQueueDocument<Timestamp>;

export const banQueue = collection<QueuedSanction>('banQueue');
export const appealQueue = collection<QueuedSanction>('appealQueue');

export function updateSanctionQueues(
  transaction: Transaction,
  account: Account,
  sanction: Sanction,
  now: Date,
): void {
  const appeal = sanction.appeals.at(-1);
  const row: QueuedSanction = {
    ...pick(sanction, ['id', 'kind', 'reason', 'issued_by', 'created_at']),
    ...(sanction.removed && { removed: sanction.removed.what }),
    user_id: account.id,
    email: account.email,
    expires_at: sanction.until,
    appeal_message: appeal?.message ?? null,
    appeal_status: appeal?.status ?? null,
    appealed_at: appeal?.created_at ?? null,
  };
  for (const [queue, belongs] of [
    [banQueue, restricts(sanction, now)],
    [appealQueue, openAppealOf(sanction) !== undefined],
  ] as const) {
    if (belongs) transaction.set(queue.doc(String(row.id)), row);
    else transaction.delete(queue.doc(String(row.id)));
  }
}

/** Only tidies up: a timeout ends without it, and readers of the queue check the time themselves. */
export async function dropEndedTimeouts(now: Date): Promise<void> {
  const ended = await banQueue.where('expires_at', '<=', Timestamp.fromDate(now)).limit(500).get();
  await Promise.all(ended.docs.map((row) => row.ref.delete()));
}

function rowView(row: QueuedSanction, viewerId: number): SanctionRow {
  return {
    ...pick(row, ['id', 'user_id', 'email', 'kind', 'reason', 'appeal_message', 'appeal_status']),
    issued_by_me: row.issued_by === viewerId,
    created_at: iso(row.created_at),
    expires_at: isoOrNull(row.expires_at),
    appealed_at: isoOrNull(row.appealed_at),
  };
}

export const listBans = route('GET /v1/admin/bans', async ({ caller, query, now }) => {
  const ordered = banQueue
    .where('user_id', '!=', caller.id)
    .orderBy('created_at', 'desc')
    .orderBy('user_id', 'desc');
  const rows = await readPage(banQueue, ordered, query);
  return rows
    .filter(({ expires_at }) => !expires_at || expires_at.toMillis() > now.getTime())
    .map((row) => rowView(row, caller.id));
});

export const listAppeals = route('GET /v1/admin/appeals', async ({ caller, query }) => {
  const ordered = appealQueue
    .where('user_id', '!=', caller.id)
    .orderBy('appealed_at')
    .orderBy('user_id');
  const rows = await readPage(appealQueue, ordered, query);
  return rows.map((row) => rowView(row, caller.id));
});
