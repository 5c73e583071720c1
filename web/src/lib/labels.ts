import type { FilterName } from '@shared/filters';
import type { Intent } from '@shared/options';
import { QUESTION_KEYS, QUESTIONS } from '@shared/questions';
import { recordOf } from '@shared/records';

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

export const FILTER_LABELS: Record<FilterName, string> = {
  age: 'Age',
  gender: 'Gender',
  radius: 'Distance',
  height: 'Height',
  verified_only: 'Verified only',
  active_this_week: 'Active this week',
  shared_language: 'Shares a language',
  ...recordOf(QUESTION_KEYS, (key) => QUESTIONS[key].label),
};

let languageNames: Intl.DisplayNames | undefined;
export const languageName = (code: string) =>
  (languageNames ??= new Intl.DisplayNames('en', { type: 'language' })).of(code) ?? code;
