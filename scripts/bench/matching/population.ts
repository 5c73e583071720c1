import {
  RELATION,
  packEntries,
} from '../../../functions/src/dating/matching/relations/relation-list';
import { signalsOf } from '../../../functions/src/dating/ranking/ranking-signals';
import { blankProfile, type Profile } from '../../../functions/src/members/profiles/profile';
import { derivedId } from '../../../functions/src/platform/ids';
import { epochDay } from '../../../functions/src/shared/activity';
import { type Filters, OPEN_FILTERS } from '../../../functions/src/shared/filters';
import { INTENTS } from '../../../functions/src/shared/options';
import { QUESTION_KEYS, OPTIONS, SLIDER_KEYS } from '../../../functions/src/shared/questions';
import { recordOf } from '../../../functions/src/shared/records';

export const CENTRE = { lat: 51.51, lon: -0.13 };
const SPREAD_KM = 10;
const KM_PER_DEGREE = 111.2;

/** Every viewer's. The age range and the dealbreaker are what no geohash query can apply. */
export const VIEWER_FILTERS: Filters = {
  ...OPEN_FILTERS,
  age_min: 25,
  age_max: 45,
  radius_km: 25,
  genders: ['Man'],
  dealbreakers: { smoking: ['No'] },
};

/** Repeatable, from 0 up to 1: a 32-bit linear congruential generator. */
function randomFrom(seed: number): () => number {
  let state = seed | 0;
  return () => ((state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0) >>> 0) / 2 ** 32;
}

export const memberId = (index: number) => derivedId(`member ${index}`);

/** An invented member of one metropolitan area; always the same for the same index. */
export function member(index: number): Profile {
  const id = memberId(index);
  const random = randomFrom(id);
  const between = (least: number, most: number) =>
    least + Math.floor(random() * (most - least + 1));
  const oneOf = <T>(options: readonly T[]) => options[between(0, options.length - 1)]!;
  const mostly = <T>(value: T) => (random() < 0.8 ? value : null);
  const some = (label: string, most: number, kinds: number) => [
    ...new Set(Array.from({ length: between(0, most) }, () => `${label} ${between(1, kinds)}`)),
  ];

  const degrees = (SPREAD_KM * Math.sqrt(-2 * Math.log(1 - random()))) / KM_PER_DEGREE;
  const bearing = 2 * Math.PI * random();
  const age = between(18, 60);
  const gender = random() < 0.04 ? 'Non-binary' : oneOf(['Woman', 'Man'] as const);
  const blank = blankProfile(id);
  return {
    ...blank,
    version: 1,
    answers: {
      ...blank.answers,
      ...recordOf(QUESTION_KEYS, (key) => mostly(oneOf<string>(OPTIONS[key]))),
      ...recordOf(SLIDER_KEYS, () => mostly(between(0, 100))),
      smoking: random() < 0.6 ? 'No' : mostly(oneOf(OPTIONS.smoking)),
      display_name: `Member ${index}`,
      dob: `${new Date().getUTCFullYear() - age - 1}-0${between(1, 9)}-${between(10, 28)}`,
      gender,
      intent: oneOf(INTENTS),
      height_cm: mostly(between(150, 200)),
      bio: 'Invented for a benchmark. '.repeat(6),
      interests: some('Interest', 10, 60),
      love_languages: some('Language', 3, 5),
    },
    location: {
      lat: CENTRE.lat + degrees * Math.cos(bearing),
      lon: CENTRE.lon + (degrees * Math.sin(bearing)) / Math.cos((CENTRE.lat * Math.PI) / 180),
      town: 'London',
    },
    filters: {
      ...OPEN_FILTERS,
      age_min: Math.max(18, age - 10),
      age_max: age + 10,
      radius_km: oneOf([10, 25, 50, null]),
      genders: random() < 0.2 ? [] : [gender === 'Man' ? 'Woman' : 'Man'],
      dealbreakers: random() < 0.3 ? { smoking: ['No'] } : {},
    },
    media: [
      {
        id: 1,
        kind: 'image',
        file: `media/${id}/photo.webp`,
        thumbnail: `media/${id}/thumbnail.webp`,
        copies: [],
        token: 'invented',
        placeholder: null,
        width: 1080,
        height: 1350,
      },
    ],
    primary_media_id: 1,
    onboarding: { step: 'complete', completed_once: true },
    only_show_to_filtered: random() < 0.05,
    active_day: epochDay(new Date()) - Math.floor(80 * random() ** 4),
    outlook: signalsOf({
      decided: 100,
      likes: between(5, 70),
      judged: 100,
      liked: between(5, 70),
      waiting: between(0, 12),
    }),
  };
}

/** Paused, so that the pool holds exactly the members who were seeded. */
export function viewer(id: number): Profile {
  const base = member(-1);
  return {
    ...base,
    id,
    answers: {
      ...base.answers,
      gender: 'Woman',
      dob: `${new Date().getUTCFullYear() - 34}-01-01`,
      interests: [1, 2, 3, 4, 5].map((number) => `Interest ${number}`),
    },
    location: { ...CENTRE, town: 'London' },
    filters: VIEWER_FILTERS,
    paused: true,
    active_day: epochDay(new Date()),
  };
}

/** 5,000 from 100,000 members up, and a twentieth of a smaller community. */
export const decisionsAt = (members: number) => Math.min(5000, Math.floor(members / 20));

/** Too few to fill a page, which would spare the engine from ranking anyone else. */
const LIKERS = 5;

/** Decisions on the first members, and likes from the next few. */
export function relations(members: number) {
  const decisions = decisionsAt(members);
  const entries = Array.from({ length: decisions + LIKERS }, (_, index) => {
    const decided = index % 3 === 0 ? RELATION.liked : RELATION.passed;
    return [memberId(index), index < decisions ? decided : RELATION.likesMe] as const;
  });
  const passes = entries.flatMap(([id, bits]) => (bits === RELATION.passed ? id : []));
  return { entries: packEntries(entries), passes };
}
