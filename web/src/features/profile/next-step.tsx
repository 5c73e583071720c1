import { Box, chakra } from '@chakra-ui/react';
import { msg, t } from '@shared/i18n/translate';
import { questionsOf } from '@shared/questions';
import { Banner } from '@/components/ui/banner';
import { LinkButton } from '@/components/ui/button';
import type { OwnProfile } from '@/lib/wire';

interface Step {
  isOpen: (profile: OwnProfile) => boolean;
  section: string;
  action: string;
  why: string;
}

const mostlyBlank = (step: 'lifestyle' | 'values') => (profile: OwnProfile) =>
  questionsOf(step, 'editor').filter((key) => profile[key]).length < 3;

/** First what gives others something to answer, then what the score goes by, then finish. */
const STEPS: Step[] = [
  {
    isOpen: ({ prompts }) => prompts.length === 0,
    section: 'words',
    action: msg('Answer a prompt'),
    why: msg('It gives people something to reply to.'),
  },
  {
    isOpen: ({ media }) => media.length < 3,
    section: 'photos',
    action: msg('Add a photo'),
    why: msg('With three or more, people can picture you.'),
  },
  {
    isOpen: ({ interests }) => interests.length < 3,
    section: 'interests',
    action: msg('Add interests'),
    why: msg('Those that you share with someone are marked on your card.'),
  },
  {
    isOpen: ({ prompts }) => prompts.length < 3,
    section: 'words',
    action: msg('Add another prompt'),
    why: msg('Each prompt is another way to start a conversation with you.'),
  },
  {
    isOpen: mostlyBlank('values'),
    section: 'values',
    action: msg('Say what matters to you'),
    why: msg('A blank answer earns no score, and fails other people’s dealbreakers.'),
  },
  {
    isOpen: mostlyBlank('lifestyle'),
    section: 'lifestyle',
    action: msg('Describe your habits'),
    why: msg('A blank answer earns no score, and fails other people’s dealbreakers.'),
  },
  {
    isOpen: ({ languages }) => languages.length === 0,
    section: 'identity',
    action: msg('Add your languages'),
    why: msg('People who filter by language do not see you without them.'),
  },
  {
    isOpen: ({ bio }) => !bio,
    section: 'words',
    action: msg('Write a bio'),
    why: msg('Two sentences are enough.'),
  },
  {
    isOpen: ({ media }) => media.every(({ caption }) => !caption),
    section: 'photos',
    action: msg('Caption a photo'),
    why: msg('A few words turn a picture into a story.'),
  },
  {
    isOpen: ({ verification_badge }) => !verification_badge,
    section: 'verification',
    action: msg('Earn the badge'),
    why: msg('It shows that your photos are of you, and some people see only those who have it.'),
  },
];

/** The one thing that would most improve the profile as it is saved. */
export function NextStep({ profile }: { profile: OwnProfile }) {
  const step = STEPS.find(({ isOpen }) => isOpen(profile));
  if (!step)
    return <Banner tone="success">{t('Your profile has everything. Keep it fresh.')}</Banner>;
  return (
    <Box as="section" aria-label={t('Your next step')} p="5" bg="accent.soft" borderRadius="lg">
      <chakra.h2 textStyle="eyebrow" color="accent">
        {t('Your next step')}
      </chakra.h2>
      <chakra.p mt="1" mb="3">
        {t(step.why)}
      </chakra.p>
      <LinkButton to={`#${step.section}`} replace preventScrollReset>
        {t(step.action)}
      </LinkButton>
    </Box>
  );
}
