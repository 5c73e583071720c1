import { chakra, Flex, Stack } from '@chakra-ui/react';
import { ArrowRight } from 'lucide-react';
import { t } from '@shared/i18n/translate';
import { Banner } from '@/components/ui/banner';
import { Button, LinkButton } from '@/components/ui/button';
import { useCancelOnboardingRedo } from '@/components/use-cancel-onboarding-redo';
import { messageOf } from '@/lib/api-error';

/** For a member who is going through the wizard again. `isLive`: they are in other people's feeds. */
export function OnboardingRedoBanner({ isLive }: { isLive: boolean }) {
  const abandon = useCancelOnboardingRedo();
  return (
    <Stack
      gridColumn="1 / -1"
      gap="3"
      p={{ base: '5', md: '7' }}
      bg="accent.soft"
      borderRadius="lg"
    >
      <chakra.h2 textStyle="card">
        {isLive ? t('Your profile is still live') : t('Your profile is still complete')}
      </chakra.h2>
      <chakra.p maxW="34rem" color="fg.muted">
        {t(
          'You started going through the profile steps again. You can finish them, or stop and keep what you have saved.',
        )}
      </chakra.p>
      {abandon.error && (
        <Banner>{messageOf(abandon.error, t('Couldn’t save. Please try again.'))}</Banner>
      )}
      <Flex wrap="wrap" gap="3" mt="2">
        <LinkButton to="/onboarding">
          {t('Finish the steps')} <ArrowRight className="onward" />
        </LinkButton>
        <Button variant="outline" disabled={abandon.isPending} onClick={() => abandon.mutate()}>
          {t('Stop here and keep my profile')}
        </Button>
      </Flex>
    </Stack>
  );
}
