import { blankProfile, type Profile } from '../../../functions/src/members/profiles/profile';
import { epochDay } from '../../../functions/src/shared/activity';
import { OPEN_FILTERS } from '../../../functions/src/shared/filters';
import { INTENTS } from '../../../functions/src/shared/options';
import { GOAL_FOR_INTENT, OPTIONS } from '../../../functions/src/shared/questions';
import type { Chance } from './chance';
import type { Person } from './study';

export const FIRST_DAY = new Date('2030-06-03T12:00:00Z');
export const AWAY = { share: 0.4, days: 60 };

/** Everyone is in one spot, and looks for the other of the study's two genders. */
export function profileOf(id: number, person: Person, daysAway: number): Profile {
  const { gender, age, intent, interests, lifestyle_homebody_outgoing, exercise } = person;
  const blank = blankProfile(id);
  return {
    ...blank,
    answers: {
      ...blank.answers,
      gender,
      intent,
      interests,
      lifestyle_homebody_outgoing,
      exercise,
      relationship_goal: intent && GOAL_FOR_INTENT[intent],
      dob: `${FIRST_DAY.getUTCFullYear() - age}-01-01`,
    },
    location: { lat: 40.81, lon: -73.96, town: null },
    filters: { ...OPEN_FILTERS, genders: [gender === 'Woman' ? 'Man' : 'Woman'] },
    active_day: epochDay(FIRST_DAY) - daysAway,
  };
}

const PASTIMES = Array.from({ length: 17 }, (_, index) => `Pastime ${index}`);

export function inventPerson(gender: Person['gender'], chance: Chance): Person {
  return {
    id: '',
    event: '',
    gender,
    age: 26,
    intent: chance.shuffled(INTENTS)[0]!,
    interests: PASTIMES.filter((_, index) => chance.fraction() < 0.7 - index / 30),
    lifestyle_homebody_outgoing: Math.round(100 * chance.fraction()),
    exercise: chance.shuffled(OPTIONS.exercise)[0]!,
  };
}

export const GROUPS = ['all', 'women', 'men', 'least_liked'] as const;
export type Groups = Record<(typeof GROUPS)[number], Set<number>>;

export function groupsOf(profiles: Profile[], howLiked: (id: number) => number): Groups {
  const ids = (some: Profile[]) => new Set(some.map(({ id }) => id));
  const rising = profiles.toSorted((a, b) => howLiked(a.id) - howLiked(b.id));
  return {
    all: ids(profiles),
    women: ids(profiles.filter(({ answers }) => answers.gender === 'Woman')),
    men: ids(profiles.filter(({ answers }) => answers.gender === 'Man')),
    least_liked: ids(rising.slice(0, Math.round(rising.length / 4))),
  };
}
