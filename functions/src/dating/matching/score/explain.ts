// Reasons come from the two public profiles alone, so they can tell nothing of anyone's filters.
import type { Answers } from '../../../members/profiles/profile';
import { formatList, msg, t, term } from '../../../shared/i18n/translate';
import { type ListName, sharedEntries } from '../../../shared/interests';
import { sharedLanguages } from '../../../shared/languages';
import { SLIDER } from '../../../shared/limits';
import type { Component, Intent } from '../../../shared/options';
import { QUESTION_KEYS, QUESTIONS, saysSomething, SLIDER_KEYS } from '../../../shared/questions';
import { WEIGHTS } from './weights';

const MOST_REASONS = 4;
const NAMED_INTERESTS = 3;
const CLOSE_SLIDERS = 15;
/** The component from which it is fair to call two people alike, or near. */
const ALIKE = 75;

const SAME_INTENT: Record<Intent, string> = {
  soulmate: msg('You’re both looking for a soulmate.'),
  casual: msg('You’re both after something casual.'),
  friends: msg('You’re both here for new friends.'),
  exploring: msg('You’re both still exploring.'),
};
const HABITS = QUESTION_KEYS.filter((key) => QUESTIONS[key].score?.component === 'lifestyle');
const WANTS_CHILDREN = ['Have & want more', 'Don’t have & want'];
const WANTS_NO_MORE = ['Have & don’t want more', 'Don’t have & don’t want'];

/** In the viewer's own spelling. */
const inCommon = (name: ListName, own: Answers, theirs: Answers) =>
  sharedEntries(name, own[name], theirs[name]);

export function overlapFields(own: Answers, theirs: Answers): string[] {
  const sameAnswers = QUESTION_KEYS.filter(
    (key) => own[key] === theirs[key] && saysSomething(key, own[key]),
  );
  const closeSliders = SLIDER_KEYS.filter((key) => {
    const [a, b] = [own[key] ?? SLIDER.default, theirs[key] ?? SLIDER.default];
    return a !== SLIDER.default && b !== SLIDER.default && Math.abs(a - b) <= CLOSE_SLIDERS;
  });
  return [
    ...(inCommon('interests', own, theirs).length > 0 ? ['interests_json'] : []),
    ...(inCommon('love_languages', own, theirs).length > 0 ? ['love_languages_json'] : []),
    ...(own.intent !== null && own.intent === theirs.intent ? ['intent'] : []),
    ...(sharedLanguages(own.languages, theirs.languages).length > 0 ? ['languages'] : []),
    ...sameAnswers,
    ...closeSliders,
  ];
}

function interestsReason(own: Answers, theirs: Answers): string | null {
  const shared = inCommon('interests', own, theirs);
  if (shared.length === 0) return null;
  const more = shared.length - NAMED_INTERESTS;
  const named = shared.slice(0, NAMED_INTERESTS).map(term);
  if (more > 0) named.push(t('interests|{more, plural, one {# more} other {# more}}', { more }));
  return t('You both like {interests}.', { interests: formatList(named) });
}

function childrenReason(own: Answers, theirs: Answers): string | null {
  const both = (answers: string[]) =>
    [own, theirs].every(({ children }) => answers.includes(children ?? ''));
  if (both(WANTS_CHILDREN)) return t('You both want children.');
  if (both(['Don’t have & don’t want'])) return t('Neither of you wants children.');
  return both(WANTS_NO_MORE) ? t('Neither of you is planning on more children.') : null;
}

/** Short sentences, with first what matters most to the viewer's intent. */
export function matchReasons(
  own: Answers,
  theirs: Answers,
  components: Partial<Record<Component, number>>,
): string[] {
  const overlap = overlapFields(own, theirs);
  const shares = (...fields: string[]) => fields.filter((field) => overlap.includes(field)).length;
  const alike = (component: Component) => (components[component] ?? 0) >= ALIKE;
  const habits = shares(...HABITS);

  const reasons: [Component, string | false | null][] = [
    ['intent', own.intent === theirs.intent && own.intent && t(SAME_INTENT[own.intent])],
    ['interests', interestsReason(own, theirs)],
    ['children', childrenReason(own, theirs)],
    [
      'values',
      shares('religion') > 0 &&
        own.religion &&
        own.religion !== 'Other' &&
        t('You’re both {religion}.', { religion: term(own.religion) }),
    ],
    [
      'values',
      shares('politics') > 0 && own.politics !== 'Other' && t('You have similar political views.'),
    ],
    [
      'personality',
      alike('personality') && shares(...SLIDER_KEYS) > 1 && t('Your personalities are alike.'),
    ],
    ['personality', shares('love_languages_json') > 0 && t('You share a love language.')],
    ['lifestyle', alike('lifestyle') && habits > 1 && t('Your everyday habits are alike.')],
    ['nearness', alike('nearness') && t('You’re close to each other.')],
  ];
  const weights = WEIGHTS[own.intent ?? 'exploring'];
  return reasons
    .sort(([a], [b]) => weights[b] - weights[a])
    .flatMap(([, sentence]) => (sentence ? [sentence] : []))
    .slice(0, MOST_REASONS);
}
