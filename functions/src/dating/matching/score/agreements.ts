import { OFFSET } from '../../../members/profiles/pool-row';
import { SLIDER } from '../../../shared/limits';
import { type Component, type Intent, INTENTS } from '../../../shared/options';
import type { OptionTraits } from '../../../shared/question-table';
import { QUESTION_KEYS, QUESTIONS, SLIDER_KEYS, type SliderKey } from '../../../shared/questions';
import { LOVE_LANGUAGES_SHARE } from './weights';

/** An answer that is one byte of a row. */
export interface ScoredAnswer {
  at: number;
  /** The highest code. */
  codes: number;
  component: Component;
  /** Its part of the component. */
  share: number;
  /** From 0 to 1, the same both ways round. Null when either code says nothing. */
  agreement: (a: number, b: number) => number | null;
}

function optionAgreement(options: OptionTraits[]) {
  return (a: number, b: number) => {
    const [first, second] = [options[a - 1], options[b - 1]];
    if (!first || !second || first.saysNothing || second.saysNothing) return null;
    if (a === b) return 1;
    return first.at === undefined || second.at === undefined
      ? 0
      : 1 - Math.abs(first.at - second.at);
  };
}

const scoredQuestions = QUESTION_KEYS.flatMap((key, index): ScoredAnswer[] => {
  const { score } = QUESTIONS[key];
  const options = Object.values(QUESTIONS[key].options);
  const at = OFFSET.answers + index;
  return score
    ? [{ at, codes: options.length, ...score, agreement: optionAgreement(options) }]
    : [];
});

const INTENT_TRAITS: Record<Intent, OptionTraits> = {
  soulmate: { at: 0 },
  exploring: { at: 0.5 },
  casual: { at: 1 },
  friends: {},
};

/** Agreement falls evenly with the difference, and is nil from this far apart. */
const SLIDER_REACH = 70;

function slider(key: SliderKey): ScoredAnswer {
  return {
    at: OFFSET.sliders + SLIDER_KEYS.indexOf(key),
    codes: SLIDER.max + 1,
    component: 'personality',
    share: (1 - LOVE_LANGUAGES_SHARE) / SLIDER_KEYS.length,
    agreement: (a, b) =>
      a === 0 || b === 0 ? null : Math.max(0, 1 - Math.abs(a - b) / SLIDER_REACH),
  };
}

/** Public answers only: a member who varies their own could read a private one off the score. */
export const SCORED_ANSWERS: ScoredAnswer[] = [
  ...scoredQuestions,
  ...SLIDER_KEYS.map(slider),
  {
    at: OFFSET.intent,
    codes: INTENTS.length,
    component: 'intent',
    share: 0.6,
    agreement: optionAgreement(INTENTS.map((intent) => INTENT_TRAITS[intent])),
  },
];
