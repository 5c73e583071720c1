import { auditLog } from '../moderation/audit/audit-log';
import { flagRef } from '../moderation/flags/flag-store';
import { iso } from '../moderation/times';
import { db, readAll } from '../platform/firebase';
import type { Reply } from '../shared/api/contract';

const KINDS = ['chat_read', 'impersonated'] as const;
/** The same for both, because knowing that it was a report would point at the other person. */
const CHAT_GROUND = 'A safety review, after a report or an automatic scam check';

/** Newest first. It names no member of staff, and no reporter. */
export async function loadStaffAccess(
  memberId: number,
): Promise<Reply<'GET /v1/account/staff-access'>> {
  const involving = auditLog.orderBy('at', 'desc').where('involved', 'array-contains', memberId);
  const found = await Promise.all(
    KINDS.map(async (kind) =>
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
    .map(({ id, kind, at, detail }) => ({
      id,
      kind,
      at: iso(at),
      ground: kind === 'chat_read' ? CHAT_GROUND : (detail ?? 'None was given'),
    }));
}
