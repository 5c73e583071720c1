// The first lines that an empty chat suggests. The server knows them too, so that it never takes one for a script.
import { msg } from './i18n/translate';

export const LINES_FOR_SHARED_ANSWERS = {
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

export const FIRST_LINES = {
  sharedInterest: msg('We both like “{interest}”. How did you get into it?'),
  secondInterest: msg('“{interest}” is on both our lists. What do you love about it?'),
  sameTown: msg('What is your favourite corner of {town}?'),
  theirInterest: msg('I am curious about “{interest}”. Where should a beginner start?'),
  anyone: msg('What has been the best part of your week?'),
};
