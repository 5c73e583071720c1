import type { Transaction } from 'firebase-admin/firestore';
import { ownMediaView } from '../media/media-views';
import { appendAudit } from '../moderation/audit/audit-log';
import { conflict, requireRankOver } from '../moderation/authority';
import { iso } from '../moderation/times';
import { accessRef } from '../platform/access';
import { invalid, notFound } from '../platform/errors';
import { readAll } from '../platform/firebase';
import type { Caller } from '../platform/http/caller';
import { route } from '../platform/http/route';
import { transact } from '../platform/transact';
import { profileRef, writeProfile } from '../profiles/profile-store';
import { QUEUE_PAGE_SIZE } from '../shared/moderation';
import {
  dropVerification,
  verificationQueue,
  verificationRef,
  verificationView,
} from './verification-store';

async function readPending(transaction: Transaction, caller: Caller, id: number) {
  const [access, profile, stored] = await readAll(transaction, [
    accessRef(id),
    profileRef(id),
    verificationRef(id),
  ]);
  if (!access || !profile || stored?.status !== 'pending')
    throw notFound('This member has no selfie waiting.');
  requireRankOver(caller, { id, role: access.role });
  return { profile, stored };
}

export const listSelfies = route('GET /v1/admin/verifications', async () => {
  const { docs } = await verificationQueue.orderBy('sent_at').limit(QUEUE_PAGE_SIZE.default).get();
  return docs
    .map((row) => row.data())
    .map(({ id, display_name, sent_at }) => ({ id, display_name, sent_at: iso(sent_at) }));
});

export const viewSelfie = route(
  'GET /v1/admin/verifications/:id',
  ({ caller, params: { id }, now }) =>
    transact(async (transaction) => {
      const { profile, stored } = await readPending(transaction, caller, id);
      appendAudit(transaction, { action: 'selfie_viewed', actor: caller.id, members: [id] }, now);
      return {
        pose: stored.pose,
        selfie: `data:image/jpeg;base64,${stored.selfie.toString('base64')}`,
        photo_urls: ownMediaView(profile)
          .filter((item) => stored.photo_ids.includes(item.id))
          .map(({ url }) => url),
      };
    }),
);

export const decideSelfie = route(
  'POST /v1/admin/verifications/:id',
  async ({ caller, params: { id }, body, now }) => {
    const { action, reason } = body;
    if (action === 'reject' && !reason) throw invalid({ reason: 'A reason is required.' });

    await transact(async (transaction) => {
      const [before, decided] = await readAll(transaction, [profileRef(id), verificationRef(id)]);
      const { status } = verificationView(before, decided, now);
      const isRepeat = status === (action === 'approve' ? 'verified' : 'rejected');
      if (isRepeat && decided?.status !== 'pending') return;

      const { profile, stored } = await readPending(transaction, caller, id);
      dropVerification(transaction, id);
      if (action === 'reject' && reason) {
        transaction.set(verificationRef(id), { status: 'rejected', reason });
      } else if (stored.photo_ids.some((photoId) => photoId === profile.primary_media_id)) {
        writeProfile(
          transaction,
          profile,
          { ...profile, verified_photo_ids: stored.photo_ids },
          now,
        );
      } else {
        throw conflict(
          'photos_changed',
          'The primary photo has changed since the selfie was sent. Reject it.',
        );
      }
      const logged = action === 'approve' ? 'verified' : 'verification_rejected';
      appendAudit(
        transaction,
        { action: logged, actor: caller.id, members: [id], detail: reason },
        now,
      );
    });
    return { ok: true };
  },
);
