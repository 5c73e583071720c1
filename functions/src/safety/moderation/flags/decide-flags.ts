import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { conflict, forbidden, invalid } from '../../../platform/errors';
import { db, readAll } from '../../../platform/firebase';
import type { Caller } from '../../../platform/http/caller';
import { route } from '../../../platform/http/route';
import { queueMail } from '../../../platform/mail/mail-queue';
import { transact } from '../../../platform/transact';
import { type CaseAction, EVIDENCE_KEPT_MS, type FlagOutcome } from '../../../shared/moderation';
import { hasRank } from '../../../shared/roles';
import { appendAudit } from '../../../staff/audit/audit-log';
import { requireMayJudge } from '../authority';
import { caseRef, readCase, writeCase } from '../cases/case-queue';
import { endHoldWithCase } from '../cases/hold';
import { OUTCOME_OF } from '../sanctions/issue-sanction';
import { readRecord } from '../sanctions/member-record';
import { endLockOut } from '../sanctions/resolve-sanction';
import { addToDailyTotals, factsOfDeciding } from '../transparency/daily-totals';
import { type Flag, flagQueue, flagRef, requireFlag } from './flag-store';
import { moveReportsUp } from './rounds';
import { uphold } from './uphold-flag';

const KIND_OF = {
  dismiss: null,
  removed: null,
  warn: 'warning',
  timeout: 'timeout',
  ban: 'ban',
} as const;

interface Decision {
  action: CaseAction;
  reason?: string;
  hours: number;
  flag_ids: number[];
}

function outcomeOf(action: CaseAction): FlagOutcome {
  return action === 'dismiss' ? 'dismissed' : OUTCOME_OF[KIND_OF[action] ?? 'warning'];
}

/** A warning for someone who has left ends as `upheld`. */
const fits = (outcome: FlagOutcome, action: CaseAction) =>
  outcome === outcomeOf(action) || (outcome === 'upheld' && action === 'warn');

/** Those of the named flags that this decision is to close. None, when it is a repeat. */
function stillOpen(named: Flag[], caller: Caller, action: CaseAction): Flag[] {
  if (named.some(({ reporter_id }) => reporter_id === caller.id)) {
    throw forbidden('Someone else has to decide a report that you made.', 'own_case');
  }
  const open = named.filter(({ outcome }) => outcome === null);
  const differs = named.some(({ outcome }) => outcome && !fits(outcome, action));
  // With some of them answered already, a sanction would be a second one for the same thing.
  const isPartial = open.length > 0 && open.length < named.length;
  if (differs || (isPartial && KIND_OF[action])) {
    throw conflict(
      'already_decided',
      named.length > 1
        ? 'Some of these flags have already been decided.'
        : 'This flag has already been decided.',
    );
  }
  return open;
}

async function requireRemovalSince(transaction: Transaction, memberId: number, open: Flag[]) {
  const since = Math.min(...open.map(({ created_at }) => created_at.toMillis()));
  const { sanctions } = await readRecord(transaction, memberId);
  if (
    !sanctions.some(
      (each) => each.removed && !each.lifted_at && each.created_at.toMillis() >= since,
    )
  ) {
    throw conflict('nothing_removed', 'Nothing has been removed since these flags were raised.');
  }
}

function close(
  transaction: Transaction,
  flag: Flag,
  { action, outcome }: { action: CaseAction; outcome: FlagOutcome },
  actorId: number,
  now: Date,
): Flag {
  const keptMs = EVIDENCE_KEPT_MS[action === 'dismiss' ? 'dismissed' : 'upheld'];
  const closed: Flag = {
    ...flag,
    open_key: null,
    outcome,
    decided_by: actorId,
    decided_at: Timestamp.fromDate(now),
    purge_at: Timestamp.fromMillis(now.getTime() + keptMs),
    ...(action === 'removed' && { removed: true }),
  };
  transaction.set(flagRef(flag.id), closed);
  transaction.delete(flagQueue.doc(String(flag.id)));
  return closed;
}

async function decideFlags(caller: Caller, memberId: number, decision: Decision, now: Date) {
  const { action, reason, hours } = decision;
  const kind = KIND_OF[action];
  if (kind && !reason) throw invalid({ reason: 'A reason is required.' });
  const refs = [...new Set(decision.flag_ids)].map(flagRef);

  const { changed, outcome, isSanctioned } = await transact(async (transaction) => {
    await requireMayJudge(caller, memberId, transaction);
    const named = (await readAll(transaction, refs)).map((flag) =>
      requireFlag(flag?.reported_id === memberId ? flag : undefined),
    );
    const open = stillOpen(named, caller, action);
    const [first] = open;
    if (!first) return { changed: false, outcome: named[0]?.outcome ?? outcomeOf(action) };
    const known = await readCase(transaction, memberId);
    if (known.row?.escalated && !hasRank(caller.role, 'admin')) {
      throw forbidden('This case has been escalated, so only an admin can decide it.', 'escalated');
    }
    if (action === 'removed') await requireRemovalSince(transaction, memberId, open);

    const terms = kind && reason ? { kind, reason, hours, flagId: first.id } : null;
    const reached = terms && (await uphold(transaction, caller, memberId, terms, now));
    const isSanctioned = reached === 'member';
    const outcome = reached === 'nobody' ? 'upheld' : outcomeOf(action);
    const closed = open.map((flag) =>
      close(transaction, flag, { action, outcome }, caller.id, now),
    );
    for (const member_id of new Set(open.flatMap(({ reporter_id }) => reporter_id ?? [])))
      queueMail(transaction, { kind: 'report_decided', member_id, outcome }, now);
    addToDailyTotals(transaction, closed.flatMap(factsOfDeciding));
    const left = known.open.filter(({ id }) => !open.some((flag) => flag.id === id));
    if (known.row) writeCase(transaction, known.row, left);
    // A new sanction has logged itself, under the first flag.
    for (const { id: flagId } of isSanctioned ? open.slice(1) : open) {
      const event = { actor: caller.id, members: [memberId], flagId, detail: reason };
      appendAudit(
        transaction,
        { action: action === 'dismiss' ? 'flag_dismissed' : 'flag_upheld', ...event },
        now,
      );
    }
    return { changed: true, outcome, isSanctioned };
  });
  // Also for a repeat, which thereby finishes a decision that was cut short.
  if (action !== 'dismiss') {
    const decided = await readAll(db, refs);
    for (const id of new Set(decided.flatMap((flag) => flag?.reporter_id ?? [])))
      await moveReportsUp(id);
  }
  if (!(await caseRef(memberId).get()).exists) {
    await endLockOut(caller, memberId, now, { quietly: kind === 'timeout' || kind === 'ban' });
    await endHoldWithCase(caller, memberId, now, { quietly: isSanctioned });
  }
  return { ok: true as const, changed, outcome };
}

export const decisionRoutes = [
  route('POST /v1/admin/cases/:id', ({ caller, params, body, now }) =>
    decideFlags(caller, params.id, body, now),
  ),

  route('POST /v1/admin/flags/:id', async ({ caller, params: { id }, body, now }) => {
    const { reported_id } = requireFlag((await flagRef(id).get()).data());
    return decideFlags(caller, reported_id, { ...body, flag_ids: [id] }, now);
  }),
];
