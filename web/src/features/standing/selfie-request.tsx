import { useQuery } from '@tanstack/react-query';
import { t } from '@shared/i18n/translate';
import { useReloadWithStanding } from '@/components/moderation/use-standing';
import { Banner } from '@/components/ui/banner';
import { Column } from '@/components/ui/surfaces';
import { VerificationOffer } from '@/components/verification/verification-offer';
import { verificationQuery } from '@/components/verification/verification-query';

/** Under the banner of a hold. */
export function SelfieRequest() {
  useReloadWithStanding('GET /v1/verification');
  const { data } = useQuery(verificationQuery);
  if (!data?.requested) return null;
  return (
    <Column pt={{ base: '0', md: '2' }} pb={{ base: '2', md: '0' }}>
      {data.status === 'pending' && (
        <Banner tone="success" fontSize="sm">
          {t('Your selfie is waiting for a moderator.')}
        </Banner>
      )}
      <VerificationOffer label={t('Send a selfie')}>
        {t('A moderator asks you for a selfie, to see that your photos are really you.')}
      </VerificationOffer>
    </Column>
  );
}
