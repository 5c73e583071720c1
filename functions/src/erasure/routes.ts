import { appendAudit } from '../moderation/audit/audit-log';
import { noSuchMember, requireRankOver } from '../moderation/authority';
import { accessRef } from '../platform/access';
import { readAll } from '../platform/firebase';
import { route } from '../platform/http/route';
import { transact } from '../platform/transact';
import { profileRef } from '../profiles/profile-store';
import { beginErasure, finishErasure } from './erase-profile';

export const erasureRoutes = [
  route('DELETE /v1/profiles/me', async ({ caller, now }) => {
    await transact(async (transaction) => {
      const profile = (await transaction.get(profileRef(caller.id))).data();
      if (profile) beginErasure(transaction, profile, now);
    });
    await finishErasure(caller.id, now);
    return { ok: true };
  }),

  route('POST /v1/admin/users/:id/delete_profile', async ({ caller, params: { id }, now }) => {
    await transact(async (transaction) => {
      const [access, profile] = await readAll(transaction, [accessRef(id), profileRef(id)]);
      if (!access) throw noSuchMember();
      requireRankOver(caller, { id, role: access.role });
      if (!profile) return;
      beginErasure(transaction, profile, now);
      appendAudit(transaction, { action: 'profile_deleted', actor: caller.id, members: [id] }, now);
    });
    await finishErasure(id, now);
    return { ok: true };
  }),
];
