import { invalid } from '../../platform/errors';
import type { OnboardingState } from '../../shared/api/profiles';
import { t } from '../../shared/i18n/translate';
import {
  intentFromGoal,
  pathFor,
  PHOTOS_MIN,
  type Step,
  STEP_MESSAGES,
  stepAfter,
  stepOnPath,
} from '../../shared/onboarding';
import type { ProfilePatch } from '../../shared/schemas/profile-patch';
import { applyPatch, missingEssentials } from '../profiles/apply-patch';
import { hasPhoto, type Profile } from '../profiles/profile';

const intentOf = ({ answers }: Profile) =>
  answers.intent ?? intentFromGoal(answers.relationship_goal);
const pathOf = (profile: Profile) => pathFor(intentOf(profile));

function missingIntent(profile: Profile): Record<string, string> {
  return intentOf(profile) ? {} : { intent: t(STEP_MESSAGES.intent) };
}

function missingMedia(profile: Profile): Record<string, string> {
  const least = PHOTOS_MIN[pathOf(profile)];
  if (profile.media.length < least) {
    return {
      photos: t('Add at least {least, plural, one {# photo} other {# photos or videos}}.', {
        least,
      }),
    };
  }
  return hasPhoto(profile)
    ? {}
    : { photos: t('Add at least 1 photo: videos alone are not enough.') };
}

function missingFor(step: Step, profile: Profile): Record<string, string> {
  switch (step) {
    case 'essentials':
      return missingEssentials(profile);
    case 'intent':
      return missingIntent(profile);
    case 'photos':
      return missingMedia(profile);
    case 'partner':
    case 'complete':
      return { ...missingEssentials(profile), ...missingIntent(profile), ...missingMedia(profile) };
    default:
      return {};
  }
}

/** The profile with a step's answers saved and the wizard moved on. */
export function saveStep(before: Profile, step: Step, patch: ProfilePatch, now: Date): Profile {
  const profile = applyPatch(before, patch, now);
  const missing = missingFor(step, profile);
  if (Object.keys(missing).length > 0) {
    throw invalid(missing, step === 'essentials' ? t(STEP_MESSAGES.essentials) : undefined);
  }
  // Only a reset reopens a finished wizard: a repeated or late save must not.
  const finished = before.onboarding.step === 'complete';
  const next = finished ? 'complete' : stepAfter(step, pathOf(profile));
  const completed_once = before.onboarding.completed_once || next === 'complete';
  return { ...profile, onboarding: { step: next, completed_once } };
}

export function onboardingView(profile: Profile): OnboardingState {
  const path = pathOf(profile);
  const completed = profile.onboarding.step === 'complete';
  return {
    path,
    step: stepOnPath(profile.onboarding.step, path),
    intent: intentOf(profile),
    media_count: profile.media.length,
    requirements: { photos_min: PHOTOS_MIN[path], completed },
    completed,
    completed_once: profile.onboarding.completed_once,
  };
}
