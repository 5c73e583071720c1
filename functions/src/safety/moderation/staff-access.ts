import { db, readAll } from '../../platform/firebase';
import { route } from '../../platform/http/route';
import { iso } from '../../platform/times';
import type { Reply } from '../../shared/api/contract';
import { msg, t } from '../../shared/i18n/translate';
import { STAFF_ACCESS_KINDS } from '../../shared/moderation';
import { type AuditEntry, auditLog } from '../../staff/audit/audit-log';
import { flagRef } from './flags/flag-store';

type Entry = Reply<'GET /v1/account/staff-access'>[number];

/** The same for both, because knowing that it was a report would point at the other person. */
const REVIEW_GROUND = msg('A safety review, after a report or an automatic scam check');

function explain(
  { action, detail, flag_id, member_ids }: AuditEntry,
  memberId: number,
): Pick<Entry, 'ground' | 'fields'> {
  if (action === 'impersonated') return { ground: detail ?? t('None was given') };
  const whileSignedIn = t('Staff were signed in as you');
  if (action === 'impersonator_edit') return { ground: whileSignedIn, fields: detail?.split(', ') };
  if (flag_id !== null) return { ground: t(REVIEW_GROUND) };
  if (member_ids[0] === memberId) return { ground: whileSignedIn };
  return {
    ground:
      action === 'like_comment_read'
        ? t('Support for, or a review of, the account that you liked')
        : t('Support for, or a review of, an account in the chat'),
  };
}

/** Newest first. It names no member of staff, and no reporter. */
export async function loadStaffAccess(memberId: number): Promise<Entry[]> {
  const involving = auditLog.orderBy('at', 'desc').where('involved', 'array-contains', memberId);
  const found = await Promise.all(
    STAFF_ACCESS_KINDS.map(async (kind) =>
      (await involving.where('action', '==', kind).get()).docs.map((entry) => ({
        ...entry.data(),
        kind,
      })),
    ),
  );
  const entries = found.flat().filter(({ member_ids }) => member_ids.includes(memberId));

  // Telling someone of an open case would let them lean on whoever reported them.
  const flags = await readAll(
    db,
    [...new Set(entries.flatMap(({ flag_id }) => flag_id ?? []))].map(flagRef),
  );
  const openIds = new Set(flags.flatMap((flag) => (flag?.outcome === null ? flag.id : [])));
  return entries
    .filter(({ flag_id }) => flag_id === null || !openIds.has(flag_id))
    .sort((a, b) => b.at.toMillis() - a.at.toMillis())
    .map((entry) => ({
      id: entry.id,
      kind: entry.kind,
      at: iso(entry.at),
      ...explain(entry, memberId),
    }));
}

export const listStaffAccess = route('GET /v1/account/staff-access', ({ caller }) =>
  loadStaffAccess(caller.id),
);
