import { Box, chakra, Flex, Stack } from '@chakra-ui/react';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OnboardingState } from '@shared/api/profiles';
import { t } from '@shared/i18n/translate';
import { progressPercent } from '@shared/onboarding';
import { LinkButton } from '@/components/ui/button';
import { ProgressBar } from '@/components/ui/progress-bar';

interface Props {
  onboarding: OnboardingState | undefined;
  children: ReactNode;
}

export function WelcomeBanner({ onboarding, children }: Props) {
  const percent = onboarding ? progressPercent(onboarding.step, onboarding.path) : 0;
  const isUnfinished = onboarding?.completed === false;
  return (
    <Flex
      gridColumn="1 / -1"
      wrap="wrap"
      align="flex-end"
      columnGap="14"
      rowGap="7"
      p={{ base: '5', md: '7' }}
      bg="accent.soft"
      borderRadius="lg"
    >
      <Stack flex="3 1 22rem" minW={0} gap="3" align="flex-start">
        {children}
        <chakra.p maxW="34rem" color="fg.muted">
          {t(
            'Matching starts with the people who liked you. It is tailored to your intent and honours your dealbreakers, with no dark patterns or paywall traps.',
          )}
        </chakra.p>
        <LinkButton to={isUnfinished ? '/onboarding' : '/feed'} mt="2">
          {isUnfinished ? t('Finish your profile') : t('Start matching')}{' '}
          <ArrowRight className="onward" />
        </LinkButton>
      </Stack>
      <Box flex="1 1 14rem" visibility={onboarding ? undefined : 'hidden'}>
        <Flex justify="space-between" mb="2" fontSize="sm">
          <span>{t('Profile completion')}</span>
          <strong>
            {onboarding?.completed ? t('adjective|Complete') : t('{percent}%', { percent })}
          </strong>
        </Flex>
        <ProgressBar label={t('Profile completion')} percent={percent} />
      </Box>
    </Flex>
  );
}
