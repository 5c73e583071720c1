import type { FilterName } from '@shared/filters';
import { CHOICE_LABELS, type Intent, type ScaleKey, type SliderKey } from '@shared/options';

export const INTENT_LABELS: Record<Intent, { title: string; description: string; onCard: string }> =
  {
    soulmate: {
      title: 'Soulmate',
      description: 'Someone to build a life with. We ask more, so that we can match deeper.',
      onCard: 'Here for a soulmate',
    },
    casual: {
      title: 'Casual',
      description: 'Good company nearby, without big plans. The quickest way in.',
      onCard: 'Here for something casual',
    },
    friends: {
      title: 'Friends',
      description: 'People who love the things that you love.',
      onCard: 'Here for friends',
    },
    exploring: {
      title: 'Exploring',
      description: 'Not sure yet, and open to where it leads.',
      onCard: 'Exploring',
    },
  };

export const SLIDER_LABELS: Record<SliderKey, { label: string; low: string; high: string }> = {
  lifestyle_introvert_extrovert: { label: 'Social energy', low: 'Introvert', high: 'Extrovert' },
  lifestyle_homebody_outgoing: { label: 'Free evenings', low: 'Homebody', high: 'Outgoing' },
  personality_planning: { label: 'Planning', low: 'Spontaneous', high: 'Planner' },
  personality_curiosity: { label: 'Curiosity', low: 'Loves the familiar', high: 'Seeks the new' },
  personality_conflict: { label: 'Conflict', low: 'Keeps the peace', high: 'Talks it out' },
  personality_resilience: { label: 'Resilience', low: 'Feels deeply', high: 'Bounces back' },
};

export const SCALE_LABELS: Record<ScaleKey, { label: string; points: string[] }> = {
  politics_economic: {
    label: 'Politics: the economy',
    points: [
      'Broad public services and higher taxes',
      'Leaning to public services',
      'A balance of the two',
      'Leaning to lower taxes',
      'Minimal public provision and lower taxes',
    ],
  },
  politics_social: {
    label: 'Politics: society',
    points: [
      'Public order first',
      'Leaning to order',
      'A balance of the two',
      'Leaning to freedom',
      'Personal freedom first',
    ],
  },
};

export const FILTER_LABELS: Record<FilterName, string> = {
  age: 'Age',
  gender: 'Gender',
  radius: 'Distance',
  height: 'Height',
  ...CHOICE_LABELS,
};
