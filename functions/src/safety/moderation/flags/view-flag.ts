import { notFound } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/caller';
import { route } from '../../../platform/http/route';
import { transact } from '../../../platform/transact';
import type { FlagWithEvidence } from '../../../shared/api/staff';
import type { FlagOutcome } from '../../../shared/moderation';
import { appendAudit, type AuditEvent, recordAudit } from '../../../staff/audit/audit-log';
import { requireMayJudge } from '../authority';
import { loadCase } from '../member-case';
import { loadPeople } from '../people';
import { readPart } from '../read-part';
import {
  type CollectedEvidence,
  evidenceFileName,
  findExhibit,
  loadEvidence,
} from './evidence-store';
import { type Flag, flagRef, flags, requireFlag } from './flag-store';
import { evidenceView, flagSummaryView } from './flag-views';

/** A flag is opened only by those who may judge its subject, so never by that subject. */
async function loadFlagAsStaff(caller: Caller, flagId: number): Promise<Flag> {
  const flag = requireFlag((await flagRef(flagId).get()).data());
  await requireMayJudge(caller, flag.reported_id);
  return flag;
}

/** How a reporter's decided reports have ended. */
async function recordOfReporter(id: number) {
  const count = async (outcomes: FlagOutcome[]) =>
    (
      await flags.where('reporter_id', '==', id).where('outcome', 'in', outcomes).count().get()
    ).data().count;
  const [dismissed, upheld] = await Promise.all([
    count(['dismissed']),
    count(['warned', 'timed_out', 'banned']),
  ]);
  return { dismissed, upheld };
}

function eventOfOpening(
  caller: Caller,
  flag: Flag,
  evidence: CollectedEvidence | null | undefined,
): AuditEvent {
  const inChat = evidence?.messages.flatMap((each) => [each.from_user_id, each.to_user_id]) ?? [];
  return {
    action: inChat.length > 0 ? 'chat_read' : 'flag_viewed',
    actor: caller.id,
    members: [...new Set([flag.reported_id, ...inChat])],
    flagId: flag.id,
    detail: flag.reporter_id === null ? 'An automatic scam check' : `A ${flag.type} report`,
  };
}

/** For a caller who may judge their subject. Each is logged, and what cannot be logged is not shown. */
export async function openFlags(
  caller: Caller,
  shown: Flag[],
  now: Date,
): Promise<FlagWithEvidence[]> {
  const reporterIds = [...new Set(shown.flatMap(({ reporter_id }) => reporter_id ?? []))];
  const [evidence, person, records] = await Promise.all([
    Promise.all(shown.map(({ id }) => loadEvidence(id))),
    loadPeople(reporterIds),
    Promise.all(reporterIds.map(async (id) => ({ id, ...(await recordOfReporter(id)) }))),
  ]);
  await transact((transaction) => {
    for (const [index, flag] of shown.entries())
      appendAudit(transaction, eventOfOpening(caller, flag, evidence[index]), now);
    return Promise.resolve();
  });
  return shown.map((flag, index) => {
    const [record, found] = [records.find(({ id }) => id === flag.reporter_id), evidence[index]];
    return {
      ...flagSummaryView(flag),
      reported_user_id: flag.reported_id,
      reporter: record ? { ...person(record.id), ...record } : null,
      evidence: found ? evidenceView(found) : null,
    };
  });
}

export const viewFlag = route('GET /v1/admin/flags/:id', async ({ caller, params, now }) => {
  const flag = await loadFlagAsStaff(caller, params.id);
  const [[opened], member] = await Promise.all([
    openFlags(caller, [flag], now),
    loadCase(caller, flag.reported_id, now),
  ]);
  return { ...(opened as FlagWithEvidence), reported_email: member?.email ?? null, member };
});

export const viewEvidenceMedia = route(
  'GET /v1/admin/flags/:id/media/:mediaId',
  async ({ caller, params, query: { part = 0 }, now }) => {
    const flag = await loadFlagAsStaff(caller, params.id);
    const item = await findExhibit(flag.id, params.mediaId);
    if (!item) throw notFound('This flag has no such photo or video.');

    const { detail, reply } = await readPart(evidenceFileName(flag.id, item.id), item.kind, part);
    const event = { actor: caller.id, members: [flag.reported_id], flagId: flag.id, detail };
    await recordAudit({ action: 'evidence_viewed', ...event }, now);
    return reply;
  },
);
