import { sharedEntries } from '@shared/interests';
import type { QuestionKey } from '@shared/questions';
import { withoutDirectionControls } from '@/lib/format';
import type { PublicProfile } from '@/lib/wire';

const COUNT = 3;

const FOR_SHARED_ANSWERS: [QuestionKey, string, string][] = [
  ['pets', 'Dogs are better than cats', 'We agree about dogs. Who is the best one you have met?'],
  ['pets', 'Cats are the best', 'A fellow cat person! Is there one who runs your home?'],
  ['pets', 'All the pets', 'All the pets, same here. Which would you get first?'],
  [
    'pets',
    'Heck no — I want to travel without planning',
    'We both like leaving without a plan. Where to next?',
  ],
  ['exercise', 'Every day', 'We both move every day. What is your favourite way?'],
  ['exercise', 'I prefer indoors', 'Indoors for me too. What does your perfect day in look like?'],
];

/** First lines to start from, led by what the two have in common. */
export function suggestFirstLines(own: PublicProfile, partner: PublicProfile): string[] {
  const shared = sharedEntries('interests', partner.interests, own.interests);
  const [first, second] = shared;
  const theirs = partner.interests.find((entry) => !shared.includes(entry));
  const answers = FOR_SHARED_ANSWERS.filter(
    ([key, answer]) => own[key] === answer && partner[key] === answer,
  );
  return [
    first && `We both put down “${first}”. How did you get into it?`,
    ...answers.map(([, , line]) => line),
    second && `“${second}” is on both our lists. What do you love about it?`,
    own.town && own.town === partner.town && `What is your favourite corner of ${own.town}?`,
    theirs && `I am curious about “${theirs}”. Where should a beginner start?`,
    'What has been the best part of your week?',
  ]
    .flatMap((line) => (line ? withoutDirectionControls(line) : []))
    .slice(0, COUNT);
}
