// Profiles store a prompt's id, so an entry may be reworded but never removed or given another meaning.
import type { Intent } from './options';

export interface Prompt {
  id: string;
  text: string;
  /** Whom it is offered to first. Null suits everyone. */
  intent: Intent | null;
}

const BY_INTENT: Record<Intent | 'anyone', Record<string, string>> = {
  anyone: {
    'talk-for-an-hour': 'I could talk for an hour about',
    'small-joy': 'A small thing that made my week',
    'signature-dish': 'The dish I make when I want to be liked',
    'friends-call-me': 'My friends call me when they need',
    'changed-my-mind': 'Something I changed my mind about lately',
    'badly-but-happily': 'I do this badly and happily',
    'corner-of-town': 'The corner of town I would show you first',
    'pressed-on-people': 'The book, film or song I keep pressing on people',
    'kindest-stranger': 'The kindest thing a stranger has done for me',
    'ten-year-old-me': 'Ten-year-old me would be thrilled that',
    'smell-of-home': 'Home smells like',
    'ask-me-about': 'Ask me about the time I',
  },
  soulmate: {
    'ordinary-tuesday': 'An ordinary Tuesday, ten years from now',
    'feel-cared-for': 'I feel most cared for when',
    'after-an-argument': 'After an argument, I am the one who',
    'tradition-to-keep': 'A tradition I want to keep, or start',
    'couple-i-admire': 'The couple I admire most taught me',
    'building-slowly': 'Something I am building slowly',
    'hard-day': 'On your hardest day, you can count on me to',
    'room-for-you': 'The part of my life I most want to share',
    'love-taught-me': 'What I know about love now that I did not at twenty',
  },
  casual: {
    'free-tonight': 'If we were both free tonight',
    'first-round': 'The first round is on me if you can',
    'dance-floor': 'The song that gets me out of my chair',
    'midnight-food': 'Where I would take you to eat at midnight',
    'last-minute-yes': 'My best last-minute yes',
    'flirting-style': 'You will know that I am flirting when',
    'good-company': 'Good company, to me, means',
    'one-more-stop': 'One more stop before we go home',
    'twenty-and-a-saturday': 'What I would do with a Saturday and pocket change',
  },
  friends: {
    'need-a-second': 'I need a second person for',
    'standing-plan': 'The weekly plan I wish I had',
    'teach-and-learn': 'I can teach you this, if you teach me that',
    'group-chat-role': 'In the group chat, I am the one who',
    'bring-to-the-table': 'What I bring to a shared dinner',
    'oldest-friend': 'How I met my oldest friend',
    'side-by-side': 'Something I like doing side by side, without talking',
    'club-i-would-start': 'The very small club I would start',
    'new-here': 'I have lived here a while and still have not',
  },
  exploring: {
    'first-time-this-year': 'Something I tried for the first time this year',
    'new-chapter': 'This chapter of my life is called',
    'pleasant-surprise': 'I would be pleasantly surprised to meet someone who',
    'sure-of-one-thing': 'I am unsure of plenty, but sure of this',
    'easy-first-meeting': 'A first meeting with no pressure looks like',
    'rabbit-hole': 'My latest rabbit hole',
    'more-of-less-of': 'This year I want more of this and less of that',
    'wrong-turn': 'A wrong turn that worked out',
    'question-i-like': 'A question I wish more people asked',
  },
};

export const PROMPTS: Prompt[] = Object.entries(BY_INTENT).flatMap(([group, prompts]) =>
  Object.entries(prompts).map(([id, text]) => ({
    id,
    text,
    intent: group === 'anyone' ? null : (group as Intent),
  })),
);

const TEXTS = new Map(PROMPTS.map(({ id, text }) => [id, text]));
export const promptText = (id: string) => TEXTS.get(id);
