import { inheritBlocks } from '../../dating/matching/blocks';
import { parseInput, route } from '../../platform/http/route';
import type { Step } from '../../shared/onboarding';
import { profilePatchSchema } from '../../shared/schemas/profile-patch';
import { requireNoErasure } from '../profiles/erasures';
import type { Profile } from '../profiles/profile';
import { loadProfile, updateProfile } from '../profiles/profile-store';
import type { ScreenProfile } from '../profiles/routes';
import { onboardingView, saveStep } from './save-step';

const atStep = (step: Step) => (profile: Profile) => ({
  ...profile,
  onboarding: { ...profile.onboarding, step },
});

export const onboardingRoutes = (screenProfile: ScreenProfile) => [
  route('GET /v1/onboarding/state', async ({ caller }) =>
    onboardingView(await loadProfile(caller.id)),
  ),

  route('PUT /v1/onboarding/state', async ({ caller, body, now }) => {
    const patch = parseInput(profilePatchSchema, body.data);
    const mayComplete = body.step === 'partner' || body.step === 'complete';
    if (mayComplete && !caller.onboarded) {
      await requireNoErasure(caller.id);
      await inheritBlocks(caller.id, now);
    }
    const saved = await updateProfile(caller, now, (old) => saveStep(old, body.step, patch, now));
    await screenProfile(saved, now);
    return onboardingView(saved);
  }),

  route('POST /v1/onboarding/reset', async ({ caller, now }) => {
    const current = await loadProfile(caller.id);
    // Storing a blank profile would record a consent that was never given.
    if (current.consent_at === null) return onboardingView(current);
    return onboardingView(await updateProfile(caller, now, atStep('welcome')));
  }),

  route('DELETE /v1/onboarding/reset', async ({ caller, now }) =>
    onboardingView(await updateProfile(caller, now, atStep('complete'))),
  ),
];
