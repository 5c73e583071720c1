import { route } from '../platform/http/route';
import { applyPatch } from './apply-patch';
import { loadProfile, requireOwnConsent, updateProfile } from './profile-store';
import { ownProfileView } from './profile-views';

export const profileRoutes = [
  route('GET /v1/profiles/me', async ({ caller, now }) =>
    ownProfileView(await loadProfile(caller.id), now),
  ),
  route('PUT /v1/profiles/me', async ({ caller, body, now }) => {
    await requireOwnConsent(caller);
    return ownProfileView(
      await updateProfile(caller.id, now, (old) => applyPatch(old, body, now)),
      now,
    );
  }),
];
