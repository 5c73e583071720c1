import { chakra } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { t } from '@shared/i18n/translate';
import { Panel } from '@/components/ui/surfaces';
import { verificationQuery } from '@/components/verification/verification-query';
import { VerificationSteps } from '@/components/verification/verification-steps';
import { ownProfileQuery } from '@/lib/queries';

export function VerificationPanel() {
  const isOnboarded = useQuery(ownProfileQuery).data?.hidden_reason !== 'onboarding';
  const { data } = useQuery(verificationQuery);
  if (!data || !isOnboarded) return null;
  return (
    <Panel
      as="section"
      id="verification"
      aria-label={t('Verification')}
      display="flex"
      flexDirection="column"
      gap="4"
    >
      <chakra.h2 textStyle="card">{t('Verification')}</chakra.h2>
      <VerificationSteps {...data} />
    </Panel>
  );
}
