import { type Component, type Intent, INTENTS } from '../../../shared/options';

export type Weights = Record<Component, number>;

/** How much each component matters to someone with this intent. Each row adds up to 100. */
// prettier-ignore
export const WEIGHTS: Record<Intent, Weights> = {
  soulmate:  { values: 22, children: 18, personality: 18, lifestyle: 10, interests: 10, nearness: 8,  intent: 14 },
  casual:    { values: 4,  children: 2,  personality: 6,  lifestyle: 26, interests: 12, nearness: 30, intent: 20 },
  friends:   { values: 8,  children: 2,  personality: 10, lifestyle: 12, interests: 38, nearness: 16, intent: 14 },
  exploring: { values: 14, children: 8,  personality: 12, lifestyle: 16, interests: 20, nearness: 18, intent: 12 },
};

/** No intent weighs as exploring does. */
export const weightsFor = (intentCode: number) => WEIGHTS[INTENTS[intentCode - 1] ?? 'exploring'];

/** What is left of the viewer's fit when the other person misses one of the viewer's filters. */
export const OUTSIDE_FILTERS = 0.5;

/** Love languages' part of the personality component. The sliders share the rest. */
export const LOVE_LANGUAGES_SHARE = 0.25;

/** Each shared entry closes this much of the gap that is left, so long lists gain little. */
export const sharedInterestsAgreement = (shared: number) => 1 - 0.6 ** shared;
export const sharedLoveLanguagesAgreement = (shared: number) => 1 - 0.25 ** shared;

const HALF_NEARNESS_KM = 25;
/** Takes the straight line through the earth, which is as good as the arc while this is not nil. */
export const nearness = (km: number) => HALF_NEARNESS_KM / (HALF_NEARNESS_KM + km);
