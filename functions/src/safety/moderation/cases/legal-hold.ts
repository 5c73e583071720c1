import { Timestamp } from 'firebase-admin/firestore';
import { collection } from '../../../platform/firebase';
import { route } from '../../../platform/http/route';
import { transact } from '../../../platform/transact';
import { DAY_MS } from '../../../shared/limits';
import { appendAudit } from '../../../staff/audit/audit-log';
import { requireMayJudge } from '../authority';

const holdRef = (memberId: number) =>
  collection<{ since: Timestamp }>('legalHolds').doc(String(memberId));

export const isUnderLegalHold = async (memberId: number) => (await holdRef(memberId).get()).exists;

/** When a purge that a legal hold has stopped is tried again. */
export const nextLook = (now: Date) => Timestamp.fromMillis(now.getTime() + DAY_MS);

export const setLegalHold = route(
  'PUT /v1/admin/cases/:id/legal-hold',
  async ({ caller, params: { id }, body: { held }, now }) => {
    await requireMayJudge(caller, id);
    await transact(async (transaction) => {
      if ((await transaction.get(holdRef(id))).exists === held) return;
      if (held) transaction.create(holdRef(id), { since: Timestamp.fromDate(now) });
      else transaction.delete(holdRef(id));
      appendAudit(
        transaction,
        { action: held ? 'legal_hold_set' : 'legal_hold_ended', actor: caller.id, members: [id] },
        now,
      );
    });
    return { legal_hold: held };
  },
);
