import { msg } from './i18n/translate';
import type { Intent } from './options';

export const PATHS = ['short', 'medium', 'long'] as const;
export type Path = (typeof PATHS)[number];

export const STEPS = [
  'welcome',
  'essentials',
  'intent',
  'identity',
  'lifestyle',
  'values',
  'personality',
  'photos',
  'bio',
  'partner',
  'complete',
] as const;
export type Step = (typeof STEPS)[number];

export const PHOTOS_MIN: Record<Path, number> = { short: 1, medium: 3, long: 3 };

export const STEP_MESSAGES = {
  essentials: msg('Please add your name, birthday, and choose your location.'),
  intent: msg('Choose what you’re here for.'),
} as const;

export function pathFor(intent: Intent | null): Path {
  if (intent === 'soulmate') return 'long';
  return intent === 'friends' || intent === 'exploring' ? 'medium' : 'short';
}

export function stepsOf(path: Path): Step[] {
  return STEPS.filter((step) => step !== 'personality' || path === 'long');
}

/** The step itself or, when the path has no such step, the next one that it has. */
export function stepOnPath(step: Step, path: Path): Step {
  return stepsOf(path).find((each) => STEPS.indexOf(each) >= STEPS.indexOf(step)) ?? 'complete';
}

export function stepAfter(step: Step, path: Path): Step {
  return stepOnPath(STEPS[STEPS.indexOf(step) + 1] ?? 'complete', path);
}

export function progressPercent(step: Step, path: Path): number {
  const steps = stepsOf(path);
  return Math.round((100 * steps.indexOf(stepOnPath(step, path))) / (steps.length - 1));
}

/** The intent that a relationship goal implies, for a member who has given only the goal. */
export function intentFromGoal(goal: string | null): Intent | null {
  if (goal === null) return null;
  if (/long-term|life partner|marriage/i.test(goal)) return 'soulmate';
  if (/short|casual|see where/i.test(goal)) return 'casual';
  if (/friend/i.test(goal)) return 'friends';
  return /not sure/i.test(goal) ? 'exploring' : null;
}
