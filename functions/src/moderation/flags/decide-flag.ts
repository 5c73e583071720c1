import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { tightenAddressBan } from '../../auth/address-bans';
import { erasedAccountRef } from '../../erasure/erased-accounts';
import { accessRef } from '../../platform/access';
import { forbidden, invalid } from '../../platform/errors';
import { transact } from '../../platform/firebase';
import type { Caller } from '../../platform/http/caller';
import { route } from '../../platform/http/route';
import type { Letter } from '../../platform/mail/letter';
import { EVIDENCE_KEPT_MS, type FlagOutcome } from '../../shared/moderation';
import { appendAudit } from '../audit/audit-log';
import { conflict, requireRankOver } from '../authority';
import { endOf, issueSanction, OUTCOME_OF, type Terms } from '../sanctions/issue-sanction';
import { tellMember } from '../sanctions/letters';
import { readRecordAsStaff } from '../sanctions/member-record';
import { type Flag, flagQueue, flagRef, requireFlag } from './flag-store';

const KIND_OF = { dismiss: null, warn: 'warning', timeout: 'timeout', ban: 'ban' } as const;

function closeFlag(
  transaction: Transaction,
  { id }: Flag,
  outcome: FlagOutcome,
  actorId: number,
  now: Date,
): void {
  const keptMs = EVIDENCE_KEPT_MS[outcome === 'dismissed' ? 'dismissed' : 'upheld'];
  transaction.update(flagRef(id), {
    open_key: null,
    outcome,
    decided_by: actorId,
    decided_at: Timestamp.fromDate(now),
    purge_at: Timestamp.fromMillis(now.getTime() + keptMs),
  });
  transaction.delete(flagQueue.doc(String(id)));
}

/** Someone who has deleted their account has only a mailbox left to restrict, and gets no letter. */
async function uphold(
  transaction: Transaction,
  caller: Caller,
  id: number,
  terms: Terms,
  now: Date,
): Promise<Letter | undefined> {
  const erased = (await transaction.get(erasedAccountRef(id))).data();
  if (!erased) {
    const record = await readRecordAsStaff(transaction, caller, id, now);
    return issueSanction(transaction, record, caller.id, terms, now).letter;
  }
  if (terms.kind !== 'warning') {
    const restriction = { kind: terms.kind, until: endOf(terms, now) };
    await tightenAddressBan(transaction, id, erased.mailbox, restriction, now);
  }
  return undefined;
}

export const decideFlag = route(
  'POST /v1/admin/flags/:id',
  async ({ caller, params, body, now }) => {
    const { reason, hours } = body;
    const kind = KIND_OF[body.action];
    if (kind && !reason) throw invalid({ reason: 'A reason is required.' });
    const outcome = kind ? OUTCOME_OF[kind] : 'dismissed';

    const { changed, letter } = await transact(async (transaction) => {
      const flag = requireFlag((await transaction.get(flagRef(params.id))).data());
      const id = flag.reported_id;
      const role = (await transaction.get(accessRef(id))).data()?.role ?? 'user';
      requireRankOver(caller, { id, role });
      if (flag.reporter_id === caller.id) {
        throw forbidden('Someone else has to decide a report that you made.', 'own_case');
      }
      if (flag.outcome === outcome) return { changed: false };
      if (flag.outcome) throw conflict('already_decided', 'This flag has already been decided.');

      const terms = kind && reason ? { kind, reason, hours, flagId: flag.id } : null;
      const letter = terms ? await uphold(transaction, caller, id, terms, now) : undefined;
      closeFlag(transaction, flag, outcome, caller.id, now);
      // A new sanction has logged itself. One that several flags share is logged only the first time.
      if (!letter) {
        const deed = { actor: caller.id, members: [id], flagId: flag.id, detail: reason };
        appendAudit(transaction, { action: kind ? 'flag_upheld' : 'flag_dismissed', ...deed }, now);
      }
      return { changed: true, letter };
    });
    await tellMember(letter);
    return { ok: true, changed, outcome };
  },
);
