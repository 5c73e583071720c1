import { findMemberId } from '../../members/auth/accounts';
import { route } from '../../platform/http/route';
import { iso } from '../../platform/times';
import { readPage } from '../../safety/moderation/paging';
import { loadPeople } from '../../safety/moderation/people';
import { type AuditEntry, auditLog } from '../audit/audit-log';

/** The other person in a reported admin's chat is most likely the one who reported them. */
function withoutReporter(entry: AuditEntry, viewerId: number): AuditEntry {
  const isAboutViewer = entry.flag_id !== null && entry.member_ids[0] === viewerId;
  return isAboutViewer ? { ...entry, member_ids: [viewerId] } : entry;
}

export const listAudit = route('GET /v1/admin/audit', async ({ caller, query }) => {
  let matching = auditLog.orderBy('at', 'desc');
  if (query.action) matching = matching.where('action', '==', query.action);
  const sought = query.email && (await findMemberId(query.email));
  if (query.email && !sought) return [];
  if (sought) matching = matching.where('involved', 'array-contains', sought);

  const entries = (await readPage(auditLog, matching, query))
    .map((entry) => withoutReporter(entry, caller.id))
    .filter(({ actor_id, member_ids }) => !sought || [actor_id, ...member_ids].includes(sought));
  const person = await loadPeople(entries.flatMap((entry) => entry.involved));

  return entries.map((entry) => ({
    id: entry.id,
    at: iso(entry.at),
    action: entry.action,
    actor: entry.actor_id === null ? null : person(entry.actor_id),
    members: entry.member_ids.map(person),
    flag_id: entry.flag_id,
    detail: entry.detail,
  }));
});
