// What the chips suggest, each with the other ways that people write it. Profiles keep what was typed,
// and are compared by `entryKey`. A change to a spelling needs a higher REVISION of the pool's row.
import { term } from './i18n/translate';
import { foldText } from './text';

/** The suggestion first, then its other spellings. */
const INTERESTS = `
Hiking|hike|hikes|trekking|hillwalking|hill walking
Cooking|cook|cookery|home cooking
Live music|gigs|concerts|concert
Cinema|film|films|movie|movies
Reading|read|books|book|novels
Travel|travelling|traveling|travels
Running|run|runs|jogging
Board games|board game|boardgames|tabletop games
Photography|photos|photo|taking photos
Cycling|cycle|biking|bike|bikes|bicycles
Baking|bake
Gardening|garden|gardens
Dancing|dance
Yoga
Museums|museum
Coffee|cafes|cafe
Climbing|climb|rock climbing|bouldering
Swimming|swim|swims
Wild swimming|open water swimming|cold water swimming
Theatre|theater|plays
Gaming|video games|videogames|video game|computer games
Dogs|dog|puppies
Cats|cat|kittens
Walking|walk|walks|long walks
Camping|camp
Art|arts|galleries
Painting|paint
Drawing|draw|sketching
Writing|write|creative writing
Poetry|poems
Singing|sing|choir
Making music|playing music
Jazz
Classical music|classical
Hip hop|hip-hop|hiphop|rap
Karaoke
Comedy|stand-up|stand up|standup
Podcasts|podcast
Pub quizzes|quiz|quizzes|pub quiz|trivia
Chess
Gym|the gym|working out|weightlifting|lifting
Football
Basketball
Tennis
Skiing|ski
Surfing|surf
Sailing|sail
Pottery|ceramics
Knitting|knit
DIY|diy projects|home improvement
Houseplants|plants|house plants
Birdwatching|birding|bird watching|birds
Astronomy|stargazing|star gazing
History
Science
Languages|language learning|learning languages
Volunteering|volunteer
Meditation|meditating|mindfulness
Eating out|restaurants|foodie
Wine|wines|wine tasting
Fashion|clothes
Anime
Science fiction|sci-fi|scifi|sci fi
Festivals|festival`;

const LOVE_LANGUAGES = `
Quality time|time|time together
Words of affirmation|words|affirmation|kind words|compliments
Acts of service|service|acts|helping
Physical touch|touch|hugs|cuddles
Gifts|small gifts|receiving gifts|gift giving|presents`;

const spellingsIn = (table: string) =>
  table
    .trim()
    .split('\n')
    .map((line) => line.split('|') as [string, ...string[]]);

const TABLES = { interests: spellingsIn(INTERESTS), love_languages: spellingsIn(LOVE_LANGUAGES) };
export type ListName = keyof typeof TABLES;

const keysIn = (list: ListName) =>
  new Map(TABLES[list].flatMap((row) => row.map((each) => [foldText(each), foldText(row[0])])));
const KEYS = { interests: keysIn('interests'), love_languages: keysIn('love_languages') };

/** Equal for two entries that mean the same, such as 'hike' and 'Hiking'. */
export function entryKey(list: ListName, entry: string): string {
  const folded = foldText(entry);
  return KEYS[list].get(folded) ?? folded;
}

/** Those of `entries` that `others` has too, in the spelling of `entries`. */
export function sharedEntries(list: ListName, entries: string[], others: string[]): string[] {
  const unclaimed = new Set(others.map((entry) => entryKey(list, entry)));
  return entries.filter((entry) => unclaimed.delete(entryKey(list, entry)));
}

export const suggestionsIn = (list: ListName) => TABLES[list].map(([suggestion]) => suggestion);

/** Arabic is typed with or without its vowel marks and hamzas. */
const searchKey = (text: string) => foldText(text).replace(/\p{M}/gu, '');

/** A suggestion in the member's language, with and without the Arabic article. None if it is the same. */
function translatedKeys(suggestion: string): string[] {
  const translated = term(suggestion);
  if (translated === suggestion) return [];
  return [translated, translated.replace(/(?<!\S)ال/g, '')].map(searchKey);
}

/** The suggestions with a word, in any spelling or the member's language, that starts as the typed text does. */
export function suggestionsFor(list: ListName, typed: string): string[] {
  const start = ` ${searchKey(typed)}`;
  return TABLES[list]
    .filter((row) =>
      [...row.map(searchKey), ...translatedKeys(row[0])].some((key) => ` ${key}`.includes(start)),
    )
    .map(([suggestion]) => suggestion);
}

/** A translated suggestion is stored in English, so that it matches across languages. */
export function storedEntry(list: ListName, typed: string): string {
  const key = searchKey(typed);
  return suggestionsIn(list).find((each) => translatedKeys(each).includes(key)) ?? typed;
}
