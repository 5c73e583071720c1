import { msg, t, term } from '@shared/i18n/translate';
import { sharedEntries } from '@shared/interests';
import { withoutDirectionControls } from '@/lib/format';
import type { PublicProfile } from '@/lib/wire';

const COUNT = 3;

const FOR_SHARED_ANSWERS = {
  pets: {
    'Dogs are better than cats': msg('Dog person here too! Who is the best dog you have ever met?'),
    'Cats are the best': msg('A fellow cat person! Do you have one running your home?'),
    'All the pets': msg('All the pets, same here. Which would you get first?'),
    'Heck no — I want to travel without planning': msg(
      'We both like travelling without a plan. Where to next?',
    ),
  },
  exercise: {
    'Every day': msg('We both exercise every day. What is your favourite workout?'),
    'I prefer indoors': msg('Indoors for me too. What does your perfect day in look like?'),
  },
};

/** First lines to start from, led by what the two have in common. */
export function suggestFirstLines(own: PublicProfile, partner: PublicProfile): string[] {
  const shared = sharedEntries('interests', partner.interests, own.interests);
  const [first, second] = shared;
  const theirs = partner.interests.find((entry) => !shared.includes(entry));
  const forAnswers = (['pets', 'exercise'] as const).flatMap((key) =>
    Object.entries(FOR_SHARED_ANSWERS[key])
      .filter(([answer]) => own[key] === answer && partner[key] === answer)
      .map(([, line]) => t(line)),
  );
  return [
    first && t('We both like “{interest}”. How did you get into it?', { interest: term(first) }),
    ...forAnswers,
    second &&
      t('“{interest}” is on both our lists. What do you love about it?', {
        interest: term(second),
      }),
    own.town &&
      own.town === partner.town &&
      t('What is your favourite corner of {town}?', { town: own.town }),
    theirs &&
      t('I am curious about “{interest}”. Where should a beginner start?', {
        interest: term(theirs),
      }),
    t('What has been the best part of your week?'),
  ]
    .flatMap((line) => (line ? withoutDirectionControls(line) : []))
    .slice(0, COUNT);
}
