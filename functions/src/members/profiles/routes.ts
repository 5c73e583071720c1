import { route } from '../../platform/http/route';
import { PROMPTS } from '../../shared/prompts';
import { applyPatch } from './apply-patch';
import type { Profile } from './profile';
import { loadProfile, updateProfile } from './profile-store';
import { ownProfileView } from './profile-views';

/** Sees a profile once it is saved, and before the reply. */
export type ScreenProfile = (profile: Profile, now: Date) => Promise<void>;

export const profileRoutes = (screenProfile: ScreenProfile) => [
  route('GET /v1/prompts', () => PROMPTS),
  route('GET /v1/profiles/me', async ({ caller, now }) =>
    ownProfileView(await loadProfile(caller.id), now),
  ),
  route('PUT /v1/profiles/me', async ({ caller, body, now }) => {
    const profile = await updateProfile(caller, now, (old) => applyPatch(old, body, now));
    await screenProfile(profile, now);
    return ownProfileView(profile, now);
  }),
];
