import { Box, chakra, Flex, Grid } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { msg, t } from '@shared/i18n/translate';
import { ProgressBar } from '@/components/ui/progress-bar';
import { withoutDirectionControls } from '@/lib/format';
import { ownProfileQuery } from '@/lib/queries';
import type { ReactNode } from 'react';
import { rich } from '@/lib/rich';
import type { CardProfile } from './card-profile';

const COMPONENT_LABELS: Partial<Record<string, string>> = {
  intent: msg('What you are here for'),
  values: msg('Values'),
  children: msg('Children'),
  personality: msg('Personality'),
  lifestyle: msg('Lifestyle'),
  interests: msg('Interests'),
  nearness: msg('Proximity'),
};

const clamp = (score: number) => Math.min(Math.max(score, 0), 100);

function inWords(score: number): string {
  if (score >= 75) return t('agreement|Strong');
  if (score >= 50) return t('agreement|Good');
  return score >= 25 ? t('agreement|Fair') : t('agreement|Low');
}

export function WhyMatched({ profile, children }: { profile: CardProfile; children: ReactNode }) {
  const { score, match_reasons: reasons = [], score_components: components = {} } = profile;
  // Staff can open a profile without having one, and would be told that they fit 0 of 100.
  const hasAnswers = useQuery(ownProfileQuery).data?.hidden_reason !== 'onboarding';
  if (typeof score !== 'number' || !hasAnswers) return null;
  return (
    <Box px="5" pt="4" pb="2" bg="bg" borderRadius="lg">
      <Flex wrap="wrap" align="baseline" justify="space-between" gap="3">
        <chakra.h3 textStyle="eyebrow" color="fg.muted">
          {t('Answers in common')}
        </chakra.h3>
        <chakra.p textStyle="section" color="accent">
          {rich('{score}<small> of 100</small>', {
            score: clamp(score),
            small: <chakra.span fontFamily="body" fontSize="sm" color="fg.muted" />,
          })}
        </chakra.p>
      </Flex>
      <chakra.ul display="grid" gap="1.5" mt="2" _empty={{ display: 'none' }}>
        {reasons.map((reason) => (
          <chakra.li
            key={reason}
            display="flex"
            gap="2"
            overflowWrap="anywhere"
            css={{ '& svg': { mt: '1', flexShrink: 0, color: 'accent' } }}
          >
            <Check size={16} /> {withoutDirectionControls(reason)}
          </chakra.li>
        ))}
      </chakra.ul>
      <chakra.details fontSize="sm">
        <chakra.summary py="3" color="fg.muted" cursor="pointer">
          {t('What goes into the score')}
        </chakra.summary>
        <Grid templateColumns="auto 1fr auto" alignItems="center" columnGap="3" rowGap="2">
          {Object.entries(components).map(([name, value]) => (
            <Box key={name} display="contents">
              <span>{COMPONENT_LABELS[name] ? t(COMPONENT_LABELS[name]) : name}</span>
              <ProgressBar percent={clamp(value)} />
              <chakra.span color="fg.muted">{inWords(value)}</chakra.span>
            </Box>
          ))}
        </Grid>
        <chakra.p py="3" color="fg.muted">
          {t(
            'The score shows how similar your answers are, with more weight on what matters for what you are each looking for. Unanswered questions add nothing. It cannot tell whether you will like each other.',
          )}
        </chakra.p>
      </chakra.details>
      {children}
    </Box>
  );
}
