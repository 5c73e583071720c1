import { notFound } from '../../../platform/errors';
import { route } from '../../../platform/http/route';
import { recordAudit } from '../../../staff/audit/audit-log';
import { requireMayJudge } from '../authority';
import { readPart } from '../read-part';
import { keptName, removalRef } from './removal-store';

export const viewRemovedMedia = route(
  'GET /v1/admin/removals/:id/media',
  async ({ caller, params, query: { part = 0 }, now }) => {
    const removal = (await removalRef(params.id).get()).data();
    if (!removal?.media) throw notFound('That photo or video is not stored.');
    const { member_id, media } = removal;
    await requireMayJudge(caller, member_id);
    const { detail, reply } = await readPart(keptName(removal, media.file), media.kind, part);
    const entry = { actor: caller.id, members: [member_id], detail: `${detail} (removed)` };
    await recordAudit({ action: 'evidence_viewed', ...entry }, now);
    return reply;
  },
);
