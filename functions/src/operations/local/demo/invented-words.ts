// What the demo's invented members say for themselves.
import type { Intent } from '../../../shared/options';
import { PROMPTS } from '../../../shared/prompts';
import type { Dice } from './dice';

const BIO_PARTS = [
  [
    'Sundays are for markets and long walks.',
    'I make one excellent soup and several brave ones.',
    'Happiest near cold water with a hot drink.',
    'I stay for the credits.',
    'I will always take the window seat and the long way home.',
    'Terrible at quizzes, wonderful on a team.',
    'I keep forty houseplants alive out of stubbornness.',
    'New in town and still getting on the wrong bus.',
  ],
  [
    'Looking for someone kind who laughs easily.',
    'Coffee first, then we will see.',
    'Bring a recommendation and I will bring cake.',
    'Show me your favourite street.',
  ],
];

const WORK = [
  ...['Primary school teacher', 'Night nurse', 'Bicycle mechanic', 'Architect', 'Translator'],
  ...['Baker', 'Sound engineer', 'Librarian', 'Bus driver', 'Vet', 'Accountant', 'Set builder'],
];

const ANSWERS: Record<string, string[]> = {
  'talk-for-an-hour': [
    'Why every city’s best bakery is next to a launderette. I have evidence.',
    'Canal locks. You think you do not care, and forty minutes later you do.',
    'My grandmother’s card tricks, none of which work.',
  ],
  'small-joy': [
    'The man at the fruit stall remembered that I like the ugly pears.',
    'A fox walked me home. Well, most of the way.',
    'I found a tenner in last winter’s coat and spent it all on tulips.',
  ],
  'signature-dish': [
    'Lemon risotto. It takes twenty minutes of stirring, so you have to keep me company.',
    'Dumplings. The first six are ugly and those are mine.',
  ],
  'badly-but-happily': [
    'Singing the harmony. Nobody has ever asked me to.',
    'Ice skating. I get round by going from stranger to stranger.',
    'Watercolours. Everything I paint looks like weather.',
  ],
  'corner-of-town': [
    'The bench behind the library, at about six, when the light comes down the street.',
    'A café with three tables where the owner decides what you are having.',
  ],
  'smell-of-home': ['Toast, slightly too far gone.', 'Cardamom and wet dog.'],
  'ordinary-tuesday': [
    'Radio on, someone doing homework at the table, and us arguing happily about the crossword.',
    'A late walk round the block because neither of us has finished talking.',
  ],
  'feel-cared-for': [
    'You remember the thing I was nervous about, and ask how it went.',
    'Someone brings me tea without asking and then says nothing at all.',
  ],
  'building-slowly': [
    'A rowing boat, in a garage that is ten centimetres too short.',
    'An allotment. Year three, and I have nearly beaten the slugs.',
  ],
  'free-tonight': [
    'Noodles, then whichever band is playing in the smallest room we can find.',
    'The last showing of something with subtitles, then chips on the bridge.',
  ],
  'first-round': [
    'Name the capital of Burkina Faso and spell it.',
    'Beat me at table football. I warn you that I spin.',
  ],
  'need-a-second': [
    'Badminton. I have two rackets and a wall is not the same.',
    'Ordering too much at the Georgian place.',
  ],
  'club-i-would-start': [
    'People who read only the first chapter and then discuss it with great confidence.',
    'Soup club. One pot, six spoons, every other Thursday.',
  ],
  'first-time-this-year': [
    'Swimming in the sea in February. I made a noise I had not heard before.',
    'Going to a concert alone. I made two friends and lost a scarf.',
  ],
  'rabbit-hole': [
    'Lighthouse keepers’ diaries. Mostly weather, and then suddenly a whale.',
    'Who decides the names of paint colours.',
  ],
};

export const LANDSCAPE_CAPTIONS = [
  'Worth the four o’clock alarm.',
  'We were lost, but look.',
  'Where I go when I say that I am busy.',
  'The view from my favourite sandwich.',
];

/** One that is written for the member's intent, and one or two that suit anyone. */
function inventPrompts(dice: Dice, intent: Intent) {
  const some = (group: Intent | null, count: number) =>
    dice.some(
      PROMPTS.filter(({ id, intent }) => intent === group && id in ANSWERS),
      count,
    );
  return [...some(intent, 1), ...some(null, dice.between(1, 2))].map(({ id }) => ({
    id,
    answer: dice.one(ANSWERS[id] ?? []),
  }));
}

export function inventWords(dice: Dice, intent: Intent) {
  return {
    bio: BIO_PARTS.map((sentences) => dice.one(sentences)).join(' '),
    work: dice.chance(0.85) ? dice.one(WORK) : null,
    prompts: inventPrompts(dice, intent),
  };
}

export const DEMO_PROMPTS = [
  {
    id: 'corner-of-town',
    answer: 'The market by the canal, early, before the good bread has gone.',
  },
  { id: 'ordinary-tuesday', answer: 'Two people, one crossword, and something slow in the oven.' },
];

/** What the demo member's admirers said with their likes, in turn. The rest said nothing. */
export const ADMIRING = [
  { prompt_id: 'ordinary-tuesday', comment: 'I read this on the bus and missed my stop.' },
  {
    prompt_id: 'corner-of-town',
    comment: 'I have been meaning to try that market. Which stall first?',
  },
  {},
  {
    prompt_id: 'ordinary-tuesday',
    comment: 'I am hopeless at anagrams but very good at ovens. Deal?',
  },
  { photo: true, comment: 'You look as if you have just thought of something. What was it?' },
  {
    prompt_id: 'corner-of-town',
    comment: 'How early is early? I can do seven if there is coffee.',
  },
  { photo: true, comment: 'That is a very good sun you have there. Where was this?' },
  { prompt_id: 'corner-of-town' },
];
