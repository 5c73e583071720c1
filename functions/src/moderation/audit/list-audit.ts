import { findMemberId } from '../../auth/accounts';
import { route } from '../../platform/http/route';
import { readPage } from '../paging';
import { loadPeople } from '../people';
import { iso } from '../times';
import { type AuditEntry, auditLog } from './audit-log';

export const listAudit = route('GET /v1/admin/audit', async ({ caller, query }) => {
  let matching = auditLog.orderBy('at', 'desc');
  if (query.action) matching = matching.where('action', '==', query.action);
  if (query.email) {
    const id = await findMemberId(query.email);
    if (id === undefined) return [];
    matching = matching.where('involved', 'array-contains', id);
  }
  const entries = await readPage(auditLog, matching, query);
  const person = await loadPeople(entries.flatMap((entry) => entry.involved));

  // The other person in a reported admin's chat is most likely the one who reported them.
  const shownMembers = ({ flag_id, member_ids }: AuditEntry) =>
    flag_id !== null && member_ids[0] === caller.id ? [caller.id] : member_ids;

  return entries.map((entry) => ({
    id: entry.id,
    at: iso(entry.at),
    action: entry.action,
    actor: entry.actor_id === null ? null : person(entry.actor_id),
    members: shownMembers(entry).map(person),
    flag_id: entry.flag_id,
    detail: entry.detail,
  }));
});
