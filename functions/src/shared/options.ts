// Stored profiles hold these labels and the matching pool holds their positions, so a list may
// only grow at its end.

export const INTENTS = ['soulmate', 'casual', 'friends', 'exploring'] as const;
export type Intent = (typeof INTENTS)[number];

export const GENDERS = ['Woman', 'Man', 'Non-binary', 'Prefer not to say'] as const;
export type Gender = (typeof GENDERS)[number];

export const FILTER_GENDERS = ['Woman', 'Man', 'Non-binary'] as const;
export type FilterGender = (typeof FILTER_GENDERS)[number];

export const OPEN_TO_ALL = 'Open to all';

/** The twelve answers that another member can make a dealbreaker. */
export const CHOICES = {
  bodytype: ['Slim', 'Athletic', 'Average', 'Curvy', 'Plus size', 'Prefer not to say'],
  education_level: [
    'High school',
    'Vocational / Trade',
    'Some college / University',
    "Bachelor's degree",
    "Master's degree",
    'PhD / Doctorate',
    'Other / Prefer not to say',
  ],
  smoking: ['No', 'Socially', 'Yes', 'Trying to quit'],
  drinking: ['Never', 'Sober', 'Rarely', 'Socially', 'Frequently'],
  cannabis: ['No', 'Socially/Occasionally', 'Yes'],
  exercise: ['Every day', 'A few times a week', 'Occasionally', 'I prefer indoors'],
  pets: [
    'Dogs are better than cats',
    'Cats are the best',
    'All the pets',
    'Heck no — I want to travel without planning',
  ],
  financial_status: [
    'Spouse need not work',
    'Equality, both work',
    'Stay at home, looking for sugar',
    'Prefer not to say',
  ],
  religion: [
    'Prefer not to say',
    'Agnostic',
    'Atheist',
    'Buddhist',
    'Catholic',
    'Christian',
    'Hindu',
    'Jewish',
    'Muslim',
    'Spiritual',
    'Other',
  ],
  politics: [
    'Prefer not to say',
    'Apolitical',
    'Liberal',
    'Moderate',
    'Conservative',
    'Libertarian',
    'Other',
  ],
  children: [
    'Have & want more',
    'Have & don’t want more',
    'Don’t have & want',
    'Don’t have & don’t want',
    'Not sure yet',
  ],
  relationship_goal: [
    'Long-term relationship',
    'Open to long-term',
    'Short-term / casual',
    'New friends',
    'Not sure yet',
  ],
} as const;

export type ChoiceKey = keyof typeof CHOICES;
export type Choice<K extends ChoiceKey> = (typeof CHOICES)[K][number];
export const CHOICE_KEYS = Object.keys(CHOICES) as ChoiceKey[];

export const CHOICE_LABELS: Record<ChoiceKey, string> = {
  bodytype: 'Body type',
  education_level: 'Education',
  smoking: 'Smoking',
  drinking: 'Drinking',
  cannabis: 'Cannabis',
  exercise: 'Exercise',
  pets: 'Pets',
  financial_status: 'Financial vibe',
  religion: 'Religion',
  politics: 'Politics',
  children: 'Children',
  relationship_goal: 'Relationship goal',
};

export const GOAL_FOR_INTENT: Record<Intent, Choice<'relationship_goal'>> = {
  soulmate: 'Long-term relationship',
  casual: 'Short-term / casual',
  friends: 'New friends',
  exploring: 'Not sure yet',
};

export const SLIDER_KEYS = [
  'lifestyle_introvert_extrovert',
  'lifestyle_homebody_outgoing',
  'personality_planning',
  'personality_curiosity',
  'personality_conflict',
  'personality_resilience',
] as const;
export type SliderKey = (typeof SLIDER_KEYS)[number];

export const SCALE_KEYS = ['politics_economic', 'politics_social'] as const;
export type ScaleKey = (typeof SCALE_KEYS)[number];

export const RADIUS_OPTIONS_KM = [5, 10, 25, 50, 100, 250, 500, 1000, 2000] as const;
