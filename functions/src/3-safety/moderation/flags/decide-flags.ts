import { Timestamp, type Transaction } from 'firebase-admin/firestore';
import { appendAudit } from '../../../1-members/audit/audit-log';
import { signOutBarredTwins } from '../../../1-members/auth/sessions';
import { accessRef } from '../../../platform/access';
import { conflict, forbidden, invalid } from '../../../platform/errors';
import { readAll } from '../../../platform/firebase';
import type { Caller } from '../../../platform/http/caller';
import { route } from '../../../platform/http/route';
import { transact } from '../../../platform/transact';
import { type CaseAction, EVIDENCE_KEPT_MS, type FlagOutcome } from '../../../shared/moderation';
import { hasRank } from '../../../shared/roles';
import { requireRankOver } from '../authority';
import { caseRef, readCase, writeCase } from '../cases/case-queue';
import { endHold } from '../cases/hold';
import { OUTCOME_OF } from '../sanctions/issue-sanction';
import { logMailFailure, tellMember } from '../sanctions/letters';
import { readRecord } from '../sanctions/member-record';
import { addToDailyTotals, factsOfDeciding } from '../transparency/daily-totals';
import { type Flag, flagQueue, flagRef, requireFlag } from './flag-store';
import { tellReporters } from './tell-reporters';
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

/** Those of the named flags that this decision is to close. None, when it is a repeat. */
function stillOpen(named: Flag[], caller: Caller, action: CaseAction): Flag[] {
  if (named.some(({ reporter_id }) => reporter_id === caller.id)) {
    throw forbidden('Someone else has to decide a report that you made.', 'own_case');
  }
  const open = named.filter(({ outcome }) => outcome === null);
  const differs = named.some(({ outcome }) => outcome && outcome !== outcomeOf(action));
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
  action: CaseAction,
  actorId: number,
  now: Date,
): Flag {
  const keptMs = EVIDENCE_KEPT_MS[action === 'dismiss' ? 'dismissed' : 'upheld'];
  const closed: Flag = {
    ...flag,
    open_key: null,
    outcome: outcomeOf(action),
    decided_by: actorId,
    decided_at: Timestamp.fromDate(now),
    purge_at: Timestamp.fromMillis(now.getTime() + keptMs),
    ...(action === 'removed' && { removed: true }),
    ...(flag.reporter_id !== null && { untold: true }),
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

  const { changed, letter } = await transact(async (transaction) => {
    const role = (await transaction.get(accessRef(memberId))).data()?.role ?? 'user';
    requireRankOver(caller, { id: memberId, role });
    const named = (await readAll(transaction, refs)).map((flag) =>
      requireFlag(flag?.reported_id === memberId ? flag : undefined),
    );
    const open = stillOpen(named, caller, action);
    const [first] = open;
    if (!first) return { changed: false };
    const known = await readCase(transaction, memberId);
    if (known.row?.escalated && !hasRank(caller.role, 'admin')) {
      throw forbidden('This case has been passed up, so an admin decides it.', 'escalated');
    }
    if (action === 'removed') await requireRemovalSince(transaction, memberId, open);

    const terms = kind && reason ? { kind, reason, hours, flagId: first.id } : null;
    const letter = terms ? await uphold(transaction, caller, memberId, terms, now) : undefined;
    const closed = open.map((flag) => close(transaction, flag, action, caller.id, now));
    addToDailyTotals(transaction, closed.flatMap(factsOfDeciding));
    const left = known.open.filter(({ id }) => !open.some((flag) => flag.id === id));
    if (known.row) writeCase(transaction, known.row, left);
    // A new sanction has logged itself, under the first flag.
    for (const { id: flagId } of letter ? open.slice(1) : open) {
      const deed = { actor: caller.id, members: [memberId], flagId, detail: reason };
      appendAudit(
        transaction,
        { action: action === 'dismiss' ? 'flag_dismissed' : 'flag_upheld', ...deed },
        now,
      );
    }
    return { changed: true, letter };
  });
  // Also for a repeat, which thereby finishes a decision that was cut short.
  async function followUp() {
    await signOutBarredTwins(memberId, now);
    const release = (await caseRef(memberId).get()).exists
      ? undefined
      : await endHold(caller, memberId, now);
    if (!letter) await tellMember(release);
  }
  await Promise.all([tellMember(letter), followUp(), tellReporters().catch(logMailFailure)]);
  return { ok: true as const, changed, outcome: outcomeOf(action) };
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
