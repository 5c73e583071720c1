import { route } from '../../platform/http/route';
import { PROMPTS } from '../../shared/prompts';
import { applyPatch } from './apply-patch';
import { loadProfile, updateProfile } from './profile-store';
import { ownProfileView } from './profile-views';

export const profileRoutes = [
  route('GET /v1/prompts', () => PROMPTS),
  route('GET /v1/profiles/me', async ({ caller, now }) =>
    ownProfileView(await loadProfile(caller.id), now),
  ),
  route('PUT /v1/profiles/me', async ({ caller, body, now }) =>
    ownProfileView(await updateProfile(caller, now, (old) => applyPatch(old, body, now)), now),
  ),
];
