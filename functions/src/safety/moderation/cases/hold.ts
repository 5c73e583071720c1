// A hold keeps a member out of feeds and new matches while a moderator looks. It is no sanction, and chats go on.
// A wait for review is a hold too, and ends in the same ways.
import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { type AddressBan, strictest } from '../../../members/auth/address-bans';
import { impose, relax } from '../../../members/auth/mailbox-standing';
import { activeHold } from '../../../platform/access';
import { readAll } from '../../../platform/firebase';
import type { Caller } from '../../../platform/http/caller';
import { route } from '../../../platform/http/route';
import { queueMail } from '../../../platform/mail/mail-queue';
import { iso } from '../../../platform/times';
import { transact } from '../../../platform/transact';
import { HOUR_MS } from '../../../shared/limits';
import { HOLD_HOURS, mayActOn } from '../../../shared/moderation';
import { appendAudit } from '../../../staff/audit/audit-log';
import { requireRankOver } from '../authority';
import { successorOf } from '../flags/uphold-flag';
import {
  ownerOf,
  readAnyRecordAsStaff,
  readRecordAsStaff,
  type StaffRecord,
} from '../sanctions/member-record';
import { caseRef } from './case-queue';

const holdsOn = ({ person }: StaffRecord, now: Date) =>
  person.binding.filter((ban) => activeHold(ban, now));

function endHolds(
  transaction: Transaction,
  record: StaffRecord,
  holds: AddressBan[],
  { actor, quietly }: { actor: number; quietly: boolean },
  now: Date,
): void {
  if (holds.length === 0) return;
  relax(transaction, record.person, holds, { held_until: null, review_until: null }, now);
  const members = [...new Set([record.id, ...holds.map(({ member_id }) => member_id)])];
  appendAudit(transaction, { action: 'hold_ended', actor, members }, now);
  const member_id = record.account ? record.id : successorOf(record);
  const why = strictest(holds, now).held_until ? {} : { for_review: true as const };
  if (member_id && !quietly) queueMail(transaction, { kind: 'hold_ended', member_id, ...why }, now);
}

/** Spares a hold on another account whose own case is open. Whoever gets a mail about a sanction needs none about this. */
export function endHoldWithCase(caller: Caller, id: number, now: Date, { quietly = false }) {
  return transact(async (transaction) => {
    const record = await readAnyRecordAsStaff(transaction, caller, id, now);
    const holds = holdsOn(record, now).filter((hold) =>
      mayActOn(caller, ownerOf(hold, record.person)),
    );
    const cases = await readAll(
      transaction,
      holds.map(({ member_id }) => caseRef(member_id)),
    );
    const due = holds.filter((_, index) => !cases[index]);
    endHolds(transaction, record, due, { actor: caller.id, quietly }, now);
  });
}

export const holdRoutes = [
  route('POST /v1/admin/users/:id/hold', async ({ caller, params: { id }, now }) => {
    const { until, changed } = await transact(async (transaction) => {
      const { person } = await readRecordAsStaff(transaction, caller, id, now);
      const running = strictest(person.binding, now).held_until;
      if (running) return { until: running, changed: false };
      const until = Timestamp.fromMillis(now.getTime() + HOLD_HOURS * HOUR_MS);
      impose(transaction, person, { held_until: until }, now);
      appendAudit(transaction, { action: 'held', actor: caller.id, members: [id] }, now);
      queueMail(transaction, { kind: 'held', member_id: id, until }, now);
      return { until, changed: true };
    });
    return { ok: true, changed, held_until: iso(until) };
  }),

  route('DELETE /v1/admin/users/:id/hold', async ({ caller, params, now }) => {
    const changed = await transact(async (transaction) => {
      const record = await readAnyRecordAsStaff(transaction, caller, params.id, now);
      const holds = holdsOn(record, now);
      for (const hold of holds) requireRankOver(caller, ownerOf(hold, record.person));
      endHolds(transaction, record, holds, { actor: caller.id, quietly: false }, now);
      return holds.length > 0;
    });
    return { ok: true, changed, held_until: null };
  }),
];
