import { recordAudit } from '../../../1-members/audit/audit-log';
import { accessRef } from '../../../platform/access';
import { notFound } from '../../../platform/errors';
import type { Caller } from '../../../platform/http/caller';
import { route } from '../../../platform/http/route';
import { withBucket } from '../../../platform/storage';
import { requireRankOver } from '../authority';
import { loadCase } from '../member-case';
import { loadPeople } from '../people';
import { evidenceFileName, findExhibit, loadEvidence } from './evidence-store';
import { type Flag, flagRef, requireFlag } from './flag-store';
import { evidenceView, flagSummaryView } from './flag-views';

/** A flag is opened only by those who may judge its subject, so never by that subject. */
async function loadFlagAsStaff(caller: Caller, flagId: number): Promise<Flag> {
  const flag = requireFlag((await flagRef(flagId).get()).data());
  const role = (await accessRef(flag.reported_id).get()).data()?.role ?? 'user';
  requireRankOver(caller, { id: flag.reported_id, role });
  return flag;
}

/** Hosting passes on at most 32 MB, which a whole video would exceed once it is base64. */
const PART_BYTES = 8 * 1024 * 1024;

function readPart(name: string, part: number) {
  return withBucket(async (storage) => {
    const file = storage.file(name);
    const [{ size, contentType = 'application/octet-stream' }] = await file.getMetadata();
    const parts = Math.ceil(Number(size) / PART_BYTES);
    if (part >= parts) throw notFound('This file has no such part.');
    const start = part * PART_BYTES;
    const [bytes] = await file.download({
      start,
      end: Math.min(start + PART_BYTES, Number(size)) - 1,
    });
    return { contentType, parts, bytes };
  });
}

export const viewFlag = route('GET /v1/admin/flags/:id', async ({ caller, params, now }) => {
  const flag = await loadFlagAsStaff(caller, params.id);
  const { reported_id, reporter_id } = flag;
  const [evidence, member, person] = await Promise.all([
    loadEvidence(flag.id),
    loadCase(reported_id, now),
    loadPeople(reporter_id === null ? [] : [reporter_id]),
  ]);

  const inChat = evidence?.messages.flatMap((each) => [each.from_user_id, each.to_user_id]) ?? [];
  await recordAudit(
    {
      action: inChat.length > 0 ? 'chat_read' : 'flag_viewed',
      actor: caller.id,
      members: [...new Set([reported_id, ...inChat])],
      flagId: flag.id,
      detail: reporter_id === null ? 'An automatic scam check' : `A ${flag.type} report`,
    },
    now,
  );
  return {
    ...flagSummaryView(flag),
    reported_user_id: reported_id,
    reported_email: member?.email ?? null,
    reporter: reporter_id === null ? null : person(reporter_id),
    evidence: evidence && evidenceView(evidence),
    member,
  };
});

export const viewEvidenceMedia = route(
  'GET /v1/admin/flags/:id/media/:mediaId',
  async ({ caller, params, query: { part = 0 }, now }) => {
    const flag = await loadFlagAsStaff(caller, params.id);
    const item = await findExhibit(flag.id, params.mediaId);
    if (!item) throw notFound('This flag has no such photo or video.');

    const { contentType, parts, bytes } = await readPart(evidenceFileName(flag.id, item.id), part);

    const detail = {
      image: 'A photo',
      audio: 'A voice note',
      video: `A video, part ${part + 1} of ${parts}`,
    }[item.kind];
    const deed = { actor: caller.id, members: [flag.reported_id], flagId: flag.id, detail };
    await recordAudit({ action: 'evidence_viewed', ...deed }, now);
    return { content_type: contentType, parts, base64: bytes.toString('base64') };
  },
);
